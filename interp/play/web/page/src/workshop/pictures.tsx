import { useState } from "preact/hooks";
import { Dialog } from "../dialog";
import { FileField } from "../games";
import { Picture, pictures } from "../icons";
import { freePath, toBase64 } from "./files";
import { withValue } from "./rewrite";
import type { Spot } from "./spot";

const mostImageMB = 4;

export const pictureNames = (): string[] => [...pictures().keys()];

/** A part's picture, as a button that offers Norn's icons or an image of the author's own. */
export function PictureChoice({ spot, icon }: { spot: Spot; icon?: string }) {
  const [typed, setTyped] = useState<string>();
  const { desk, part } = spot;
  const choose = (key: string, value: string | undefined) => {
    setTyped(undefined);
    spot.at(key).set(value);
  };
  const addImage = async (file: File) => {
    setTyped(undefined);
    if (file.size > mostImageMB << 20) return desk.set({ notice: `${file.name} is too large; the limit is ${mostImageMB} MB.` });
    const bytes = toBase64(new Uint8Array(await file.arrayBuffer()));
    const path = freePath(desk.files, `images/${file.name.replaceAll(/[^\w.-]+/g, "-").replace(/^[.~]+/, "")}`);
    desk.edit([[part.file, (doc) => withValue(doc, [...part.path, "image"], path)]], "", [[path, { bytes }]]);
  };
  return (
    <>
      <button type="button" class="portrait" onClick={() => setTyped("")}>
        <Picture icon={icon} />
        Picture
      </button>
      {typed !== undefined && (
        <Dialog title={`A picture for ${part.name}`} onClose={() => setTyped(undefined)}>
          {part.kind !== "pack" && <FileField name="An image of your own" accept=".png,.jpg,.jpeg,.webp" onFile={addImage} />}
          {part.value.has("image") && (
            <button type="button" onClick={() => choose("image", undefined)}>
              Show no image
            </button>
          )}
          <label class="field">
            Find an icon
            <input autofocus value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
          </label>
          <div class="gallery">
            {pictureNames()
              .filter((name) => name.includes(typed.trim().toLowerCase().replaceAll(" ", "-")))
              .map((name) => (
                <button
                  key={name}
                  type="button"
                  aria-label={name}
                  title={name}
                  aria-pressed={name === icon}
                  onClick={() => choose("icon", name)}
                >
                  <Picture icon={name} />
                </button>
              ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
