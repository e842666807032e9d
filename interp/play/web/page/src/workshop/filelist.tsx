import { classes, submitting } from "../context";
import { useDesk } from "./desk";
import { markOf } from "./faults";
import { binPath, freePath, inPack, pathBeforeBin } from "./files";
import { manifest } from "./parts";

const newScript = `-- A script returns a table of hooks. An entry uses it with: script = "NAME"
local hooks = {}

return hooks
`;

/** The pack's files, and those that have been deleted. */
export function FileList() {
  const desk = useDesk();
  const { files, showing, draft } = desk;
  const paths = [...files.keys()].sort();
  const create = submitting((fields) => {
    const name = String(fields.get("name"))
      .trim()
      .replace(/^(?!.*\.(toml|lua)$).*/, "$&.toml");
    const file = freePath(files, name.replace(/^(?!scripts\/)(?=.*\.lua$)/, "scripts/"));
    draft?.change([[file, { text: file.endsWith(".lua") ? newScript : "" }]]);
    desk.set({ showing: { file } });
  });
  const bringBack = (binned: string, path: string) => {
    const file = freePath(files, path);
    draft?.change([
      [binned, undefined],
      [file, files.get(binned)],
    ]);
    desk.set({ showing: { file } });
  };
  return (
    <section>
      <h2>Files</h2>
      {paths.filter(inPack).map((file) => (
        <button
          key={file}
          type="button"
          class={classes("part", markOf(desk.faults.filter((fault) => fault.file === file)))}
          aria-current={"file" in showing && showing.file === file}
          onClick={() => desk.set({ showing: { file } })}
        >
          {file}
        </button>
      ))}
      <form key={paths.length} class="row" onSubmit={create}>
        <input
          name="name"
          aria-label="A new file"
          placeholder="A new file"
          required
          pattern="([\w\-]+/)*[\w\-]+(\.toml|\.lua)?"
          title="Letters, digits and hyphens, ending in .toml or .lua"
        />
        <button type="submit">Add</button>
      </form>
      {paths.map((binned) => {
        const path = pathBeforeBin(binned);
        return (
          path && (
            <button key={binned} type="button" class="part note" onClick={() => bringBack(binned, path)}>
              Bring back {path}
            </button>
          )
        );
      })}
    </section>
  );
}

export function DeleteFile({ file }: { file: string }) {
  const { draft, files } = useDesk();
  const bin = () =>
    draft?.change([
      [file, undefined],
      [binPath(file), files.get(file)],
    ]);
  return (
    <button type="button" disabled={file === manifest} onClick={bin}>
      Delete the file
    </button>
  );
}
