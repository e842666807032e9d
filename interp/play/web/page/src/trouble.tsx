import { useSitting } from "./context";
import { exportSave } from "./keeper";
import type { Trouble } from "./state";
import { words } from "./words";

export function TroubleNotice({ trouble }: { trouble: Trouble }) {
  const sitting = useSitting();
  const text = {
    fragile: words("page_fragile"),
    unsaved: words("page_unsaved"),
    copied: words("page_copied"),
  }[trouble];
  return (
    <p class="trouble" role={trouble === "fragile" ? "status" : "alert"}>
      {text}
      {trouble === "copied" ? (
        <button type="button" onClick={() => sitting.set({ trouble: undefined, panel: "games" })}>
          {words("page_see_both")}
        </button>
      ) : (
        <button type="button" onClick={() => sitting.keeper.game && exportSave(sitting.keeper.game)}>
          {words("page_download_save")}
        </button>
      )}
      {trouble === "fragile" && (
        <button type="button" onClick={() => sitting.heedCaution()}>
          {words("page_understood")}
        </button>
      )}
    </p>
  );
}
