import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Sitting } from "./sitting";

export const SittingContext = createContext<Sitting | undefined>(undefined);

export function useSitting(): Sitting {
  const sitting = useContext(SittingContext);
  if (!sitting) throw new Error("no sitting");
  return sitting;
}

/** Joins the classes that apply. */
export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(" ");

/** Returns a form's handler, which is given its fields. */
export const submitting = (act: (fields: FormData) => void) => (event: SubmitEvent) => {
  event.preventDefault();
  act(new FormData(event.target as HTMLFormElement));
};
