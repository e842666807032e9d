// Plays the draft in the real page, in a frame beside the work.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useOutcome } from "./asking";
import { type Trial, useDesk } from "./desk";
import type { Player } from "./trial";

export function PlayButton({ label, line }: { label: string; line: string }) {
  const desk = useDesk();
  const party = (desk.report?.party ?? []).map((id) => `${id}:${desk.level}`).join(",");
  const refuse = () => desk.set({ notice: "The pack has faults, which must be mended before it can be played." });
  return (
    <button type="button" class="usual" onClick={() => (desk.report?.plays === false ? refuse() : desk.set({ trial: { party, line } }))}>
      {label}
    </button>
  );
}

export function TrialFrame({ trial }: { trial: Trial }) {
  const desk = useDesk();
  const frame = useRef<HTMLIFrameElement>(null);
  const begun = useRef<Trial>(undefined);
  const [player, setPlayer] = useState<Player>();
  const { offer, fresh } = useOutcome(desk.checker, desk.sound, { offer: true });
  const isCurrent = fresh && desk.sound === desk.files;
  useLayoutEffect(() => frame.current?.addEventListener("player", (event) => setPlayer((event as CustomEvent<Player>).detail)), []);
  useEffect(() => {
    if (!player || !offer || !isCurrent) return;
    if (begun.current === trial) player.change(offer);
    else player.begin(offer, trial);
    begun.current = trial;
  }, [player, offer, trial, isCurrent]);
  return (
    <section class="trial">
      <div class="row heading">
        <p class="note">{desk.report?.plays ? "Edits apply." : "Faults hold edits back."}</p>
        <button type="button" onClick={() => desk.set({ trial: { ...trial } })}>
          Start again
        </button>
        <button type="button" onClick={() => desk.set({ trial: undefined })}>
          Stop playing
        </button>
      </div>
      <iframe ref={frame} title="The game" srcdoc={desk.site.workshop.trial_page} />
    </section>
  );
}
