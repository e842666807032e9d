import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Sitting } from "./sitting";

export const SittingContext = createContext<Sitting | undefined>(undefined);

export function useSitting(): Sitting {
  const sitting = useContext(SittingContext);
  if (!sitting) throw new Error("no sitting");
  return sitting;
}

/** Turns an id or a word into a label. */
export const label = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1).replace(/(\p{L})-(?=\p{L})/gu, "$1 ");

/** Joins the classes that apply. */
export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(" ");
