import { address } from "./address";
import type { Pack, Site } from "./protocol";
import { addedPacks, type Checksums, type Kept, type KeptPack, keepPack, keepZip, keptZip, sharedPacks } from "./storage";

/** Maps the id of each pack to its zip, in base 64. */
export type Zips = Record<string, string>;

/** Tells zips apart. It is FNV-1a with the length, since a page without HTTPS has no SHA. */
function checksum(zip: string): string {
  let sum = 0x811c9dc5;
  for (let i = 0; i < zip.length; i++) sum = Math.imul(sum ^ zip.charCodeAt(i), 0x01000193);
  return `${zip.length}-${sum >>> 0}`;
}

/** The packs that this page can play: its own, those that the player has added, and those that games were played with. */
export class Library {
  /** By id. One with no zip has been removed. */
  #added = new Map<string, KeptPack>();
  #shared: KeptPack[] = [];
  #checksums = new Map<string, string>();
  #stored = new Set<string>();

  constructor(readonly site: Site) {}

  async load(): Promise<void> {
    const [shared, added] = await Promise.all([sharedPacks(), addedPacks(address)]);
    const taken = (pack: Pack) => this.site.reserved.includes(pack.id) || pack.id in this.site.zips;
    this.#shared = shared;
    this.#added = new Map([...shared.filter((pack) => !taken(pack)), ...added].map((pack) => [pack.id, pack]));
  }

  /** The packs that the player has added. Each takes the place of any of the page's with its id. */
  get added(): KeptPack[] {
    return [...this.#added.values()].filter((pack) => pack.zip);
  }

  get packs(): Pack[] {
    return [...this.site.packs.filter((pack) => !this.#added.get(pack.id)?.zip), ...this.added];
  }

  /** The zips that a new game draws on. */
  get zips(): Zips {
    return { ...this.site.zips, ...Object.fromEntries(this.added.map((pack) => [pack.id, pack.zip])) };
  }

  /** Adds a pack, or with no zip removes it. Reports whether that will outlast the tab. */
  async put(pack: KeptPack): Promise<boolean> {
    this.#added.set(pack.id, pack);
    return keepPack(address, pack).then(
      () => true,
      () => false,
    );
  }

  /** Returns the checksums of those of some zips that have some ids. */
  checksums(zips: Zips, ids: string[]): Checksums {
    const sumOf = (zip: string) => {
      const sum = this.#checksums.get(zip) ?? checksum(zip);
      this.#checksums.set(zip, sum);
      return sum;
    };
    return Object.fromEntries(ids.flatMap((id) => (zips[id] ? [[id, sumOf(zips[id])]] : [])));
  }

  /** Keeps the zips that a game is played with, since the page may later have others. */
  async keep(zips: Zips, used: Checksums): Promise<void> {
    for (const [id, sum] of Object.entries(used)) {
      if (!this.#stored.has(sum)) await keepZip(sum, zips[id] ?? "");
      this.#stored.add(sum);
    }
  }

  /** Names the newer versions that there are of a game's packs. It is empty if there are none. */
  newerThan(game: Kept): string {
    const now = this.checksums(this.zips, Object.keys(game.zips ?? {}));
    return Object.entries(now)
      .flatMap(([id, sum]) => (sum === game.zips?.[id] ? [] : [sum]))
      .join(" ");
  }

  /** Returns the zips to open a game with: those that it was played with, or with `renewed` any newer that there are. */
  async zipsFor(game: Kept, renewed: boolean): Promise<Zips> {
    const played: Zips = {};
    if (game.zips === undefined) for (const pack of this.#shared) played[pack.id] = pack.zip;
    for (const [id, sum] of Object.entries(game.zips ?? {})) {
      const zip = [...this.#checksums].find(([, known]) => known === sum)?.[0] ?? (await keptZip(sum).catch(() => undefined));
      if (zip) played[id] = zip;
    }
    return renewed ? { ...played, ...this.zips } : { ...this.zips, ...played };
  }
}
