import { classes } from "./context";
import { Picture } from "./icons";
import { Look } from "./names";
import { Life } from "./party";
import type { Foe } from "./protocol";
import { words } from "./words";

/** More foes of a kind than this are counted, and not drawn one by one. */
const mostDrawn = 16;

export function Foes({ foes }: { foes: Foe[] }) {
  if (foes.length === 0) return null;
  return (
    <section class="foes" aria-label={words("page_foes")}>
      {foes.map((foe) => (
        <div key={foe.id} class={classes("foe", foe.left === 0 && "down")}>
          <Picture icon={foe.icon} />
          <div>
            <p>
              <Look line={foe.look}>{foe.name}</Look> <small>{foe.figures}</small>
            </p>
            {foe.max_life > 1 && <Life life={foe.life} most={foe.max_life} />}
            {foe.count > 1 && foe.count <= mostDrawn && (
              <span class="ranks">
                {Array.from({ length: foe.count }, (_, i) => (
                  <span key={i} class={classes(i >= foe.left && "down")}>
                    <Picture icon={foe.icon} />
                  </span>
                ))}
              </span>
            )}
          </div>{" "}
        </div>
      ))}
    </section>
  );
}
