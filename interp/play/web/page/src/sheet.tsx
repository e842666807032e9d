import { Fragment } from "preact";
import { useSitting } from "./context";
import { Linked, type Names } from "./names";
import type { Sheet } from "./protocol";

/** Reports whether a cell is long enough to be read without its column's heading. */
const isProse = (cell: string): boolean => cell.length > 30;

/** An image of a pack's own. The text beside it says what it shows. */
export function Illustration({ url }: { url?: string }) {
  return url ? <img src={url} alt="" /> : null;
}

export function Blocks({ sheet, images, names }: { sheet: Sheet; images: Record<string, string>; names?: Names }) {
  const sitting = useSitting();
  const isTopic = ([line = "", ...rest]: string[]) => names?.[line] === line && rest.length === 1;
  return (
    <>
      <Illustration url={images[sheet.image ?? ""]} />
      {sheet.blocks?.map(({ heading, image, text, kind, drawing, columns, rows }, i) => (
        <Fragment key={i}>
          {heading && <h3>{heading}</h3>}
          <Illustration url={images[image ?? ""]} />
          {text && (
            <p class={kind && `deed-${kind}`}>
              <Linked text={text} names={names} />
            </p>
          )}
          {drawing && <pre>{drawing.join("\n")}</pre>}
          {rows?.every(isTopic) && (
            <div class="items">
              {rows.map(([line = "", title]) => (
                <button key={line} type="button" onClick={() => sitting.say(line)}>
                  {title}
                </button>
              ))}
            </div>
          )}
          {rows && !rows.every(isTopic) && (
            <table class={rows.some((row) => row.length > 2 || row.some(isProse)) ? "many" : undefined}>
              {columns && (
                <thead>
                  <tr>{columns.map((column, j) => (column ? <th key={j}>{column}</th> : <td key={j} />))}</tr>
                </thead>
              )}
              <tbody>
                {rows.map((row, j) => (
                  <tr key={j}>
                    {row.map((cell, k) => (
                      <td key={k} data-column={cell && !isProse(cell) ? columns?.[k] : undefined}>
                        <Linked text={cell} names={names} />
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </Fragment>
      ))}
    </>
  );
}
