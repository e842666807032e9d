import { Fragment } from "preact";
import { Choice } from "./choice";
import { Linked, type Names } from "./names";
import type { Sheet } from "./protocol";
import type { State } from "./sitting";

export function Blocks({ sheet, names }: { sheet: Sheet; names?: Names }) {
  return (
    <>
      {sheet.blocks?.map(({ heading, text, kind, drawing, columns, rows }, i) => (
        <Fragment key={i}>
          {heading && <h3>{heading}</h3>}
          {text && (
            <p class={kind && `deed-${kind}`}>
              <Linked text={text} names={names} />
            </p>
          )}
          {drawing && <pre>{drawing.join("\n")}</pre>}
          {rows && (
            <table class={(rows[0]?.length ?? 0) > 3 ? "many" : undefined}>
              {columns && (
                <thead>
                  <tr>{columns.map((column, j) => (column ? <th key={j}>{column}</th> : <td key={j} />))}</tr>
                </thead>
              )}
              <tbody>
                {rows.map((row, j) => (
                  <tr key={j}>
                    {row.map((cell, k) => (
                      <td key={k} data-column={cell ? columns?.[k] : undefined}>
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

/** The sheet that has been asked for. A hero's has what can be done with their gear. */
export function Looking({ state }: { state: State }) {
  const { sheet = {}, question } = state;
  const extras = question?.extras.filter((option) => sheet.hero && option.hero === sheet.hero) ?? [];
  return (
    <>
      <Blocks sheet={sheet} names={question && state.names} />
      {[...new Set(extras.map((option) => option.verb))].map((verb) => (
        <details key={verb}>
          <summary>{verb}</summary>
          <div class="choices">
            {extras
              .filter((option) => option.verb === verb)
              .map((option) => (
                <Choice key={option.id} option={option} state={state} />
              ))}
          </div>
        </details>
      ))}
    </>
  );
}
