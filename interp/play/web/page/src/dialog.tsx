import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon, Picture } from "./icons";
import { words } from "./words";

interface Props {
  title: string;
  icon?: string;
  /** What stays in view below the body. */
  foot?: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal sheet, which rises from the bottom of a phone. It closes by its button, by Escape, or by a tap outside. */
export function Dialog({ title, icon, foot, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const [shown, opener] = [dialog.current, document.activeElement];
    shown?.showModal();
    return () => {
      if (shown) shown.onclose = null;
      shown?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  useLayoutEffect(() => {
    const shown = dialog.current;
    if (!shown) return;
    shown.onclose = onClose;
    shown.onclick = ({ target, clientX: x, clientY: y }) => {
      const box = shown.getBoundingClientRect();
      if (target === shown && (x < box.left || x > box.right || y < box.top || y > box.bottom)) onClose();
    };
  });
  return (
    <dialog ref={dialog} aria-labelledby={id}>
      <div class="head">
        <Picture icon={icon} />
        <h2 id={id}>{title}</h2>
        <button type="button" class="close" aria-label={words("page_close")} onClick={onClose}>
          <Icon name="Close" />
        </button>
      </div>
      <div class="body" key={title} tabIndex={0}>
        {children}
      </div>
      {foot}
    </dialog>
  );
}
