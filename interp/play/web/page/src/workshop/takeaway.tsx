import { useState } from "preact/hooks";
import { Dialog } from "../dialog";
import { download } from "../storage";
import { useDesk } from "./desk";
import { gamePage } from "./shell";

/** Offers the draft as a zip, as a page that plays, and as a book. */
export function TakeAway() {
  const desk = useDesk();
  const [said, setSaid] = useState<string>();
  const { site } = desk;
  const savePage = async () => {
    const { offer, error } = await desk.checker.ask(desk.files, { offer: true });
    if (offer) download(`${desk.id}.html`, gamePage(site.workshop.game_page, offer, site.runtime));
    setSaid(error ? `It cannot be made a game yet: ${error}.` : "");
  };
  const saveBook = async () => {
    const { book, error } = await desk.checker.ask(desk.files, { book: true });
    if (book) download(`${desk.id}-book.html`, book);
    setSaid(error ? `It cannot be made a book yet: ${error}.` : "");
  };
  const ways: [string, string, () => void][] = [
    ["As a zip", "All of your work. Keep it safe, open it here again, or give it to anyone who has Norn.", () => desk.saveZip()],
    ["As a game", "One file that plays in any browser, with nothing installed. It cannot be opened here again.", savePage],
    ["As a book", "Pages to print, for play with pencil and paper.", saveBook],
  ];
  return (
    <>
      <button type="button" onClick={() => setSaid("")}>
        Take it away
      </button>
      {said !== undefined && (
        <Dialog title="Take it away" onClose={() => setSaid(undefined)}>
          {ways.map(([name, text, save]) => (
            <button key={name} type="button" class="model" onClick={save}>
              <b>{name}</b>
              <small>{text}</small>
            </button>
          ))}
          <p class="error" role="alert">
            {said}
          </p>
        </Dialog>
      )}
    </>
  );
}
