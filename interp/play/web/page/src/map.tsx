import { useLayoutEffect, useRef } from "preact/hooks";
import { useSitting } from "./context";
import { Chips } from "./party";
import type { Atlas, Map as Drawing } from "./protocol";
import { Viewport } from "./viewport";
import { words } from "./words";

export function AtlasView({ atlas }: { atlas: Atlas }) {
  return (
    <>
      {atlas.map && <MapView map={atlas.map} />}
      <Chips chips={atlas.quests} />
    </>
  );
}

/** A map that moves and zooms. The engine has drawn it, and has given each part that can be tapped its line. */
function MapView({ map }: { map: Drawing }) {
  const sitting = useSitting();
  const frame = useRef<HTMLDivElement>(null);
  const viewport = useRef<Viewport>(undefined);
  useLayoutEffect(() => {
    if (!frame.current) return;
    frame.current.innerHTML = map.svg;
    const go = (line: string) => {
      sitting.set({ panel: undefined });
      sitting.say(line);
    };
    viewport.current = new Viewport(frame.current, go, viewport.current);
    return () => viewport.current?.stop();
  }, [map.svg]);
  const zoom = (name: string, sign: string, by: number) => (
    <button type="button" class="step" aria-label={name} onClick={() => viewport.current?.zoom(by)}>
      {sign}
    </button>
  );
  return (
    <figure class="mapped">
      <div class="frame" ref={frame} />
      <div class="zoom">
        {zoom(words("page_zoom_in"), "+", 1.4)}
        {zoom(words("page_zoom_out"), "−", 1 / 1.4)}
      </div>
      <figcaption>{map.caption}</figcaption>
    </figure>
  );
}
