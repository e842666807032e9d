// The page, as the workshop plays it in a frame. It keeps nothing, and always plays the newest of the pack.
import { Library } from "../library";
import type { Offer, Site } from "../protocol";
import { Shelf } from "../shelf";
import { show } from "../show";
import { Sitting } from "../sitting";
import type { Kept } from "../storage";
import type { Trial } from "./desk";
import { lendRuntime } from "./shell";

class PassingLibrary extends Library {
  override keep = async () => {};
  override put = async () => false;
  override zipsFor = async () => this.zips;
}

class PassingShelf extends Shelf {
  override list = async () => [];
  override stepForward = (game: Kept) => game;
  override keep = async (game: Kept) => game;
}

/** The most questions that a game may ask before its first free prompt. */
const longestOpening = 30;

/** What the workshop drives the page with. Each call waits for the last. */
export class Player {
  #sitting?: Sitting;
  #last: Promise<unknown> = Promise.resolve();

  begin(offer: Offer, trial: Trial): void {
    this.#last = this.#last.then(() => this.#begin(offer, trial));
  }

  /** Goes on with the game under way, with other packs. The turn so far is played again with the same dice. */
  change(offer: Offer): void {
    this.#last = this.#last.then(async () => {
      const sitting = this.#sitting;
      if (!sitting?.keeper.game) return;
      Object.assign(sitting.site, offer);
      await sitting.resume(sitting.keeper.game);
      if (sitting.state.question?.id === "missing") await sitting.say("continue");
    });
  }

  async #begin(offer: Offer, { party, line }: Trial): Promise<void> {
    const site: Site = { ...offer, installs: false, runtime: "" };
    const sitting = this.#sitting ?? new Sitting(site, new PassingLibrary(site), new PassingShelf(site));
    if (!this.#sitting) show(sitting);
    this.#sitting = sitting;
    Object.assign(sitting.site, offer);
    await sitting.begin({ ...offer.start, party: line ? party : undefined });
    if (!line) return;
    // A party that begins in a town sets out first, so that it has its spells.
    for (let asked = 0; asked < longestOpening; asked++) {
      const { question } = sitting.state;
      if (!question || (question.free && question.id !== "town")) break;
      await sitting.say(question.default);
    }
    sitting.set({ story: [] });
    await sitting.say(line);
  }
}

// The page moves the focus to each new question, which must not take it from an author who is typing beside it.
const { focus } = HTMLElement.prototype;
HTMLElement.prototype.focus = function (options) {
  if (document.hasFocus()) focus.call(this, options);
};

lendRuntime(parent.document, document);
frameElement?.dispatchEvent(new CustomEvent("player", { detail: new Player() }));
