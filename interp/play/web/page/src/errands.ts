import { Engine } from "./engine";
import type { Zips } from "./library";
import type { Checked, GameRequest, Message, Odds } from "./protocol";
import { find } from "./state";

/** A second engine, for work that must not hold up play. It starts when it is first needed. */
export class Errands {
  #engine?: Engine;

  async #ask(request: GameRequest): Promise<Message[]> {
    this.#engine ??= new Engine();
    try {
      return (await this.#engine.ask(request)).messages;
    } catch (error) {
      this.#engine = undefined;
      throw error;
    }
  }

  async check(zip: string, zips: Zips): Promise<Checked | undefined> {
    return find(await this.#ask({ check: zip, zips }), "checked");
  }

  /** Works out the final odds of a saved game, unless they are no longer `wanted` once it is open. */
  async weigh(save: string, zips: Zips, wanted: () => boolean): Promise<Odds | undefined> {
    await this.#ask({ open: { save, for_odds: true }, zips });
    return wanted() ? find(await this.#ask({ line: "odds" }), "odds") : undefined;
  }
}
