import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, hoverTooltip, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { useLayoutEffect, useRef } from "preact/hooks";
import { completing, type Offers, offersInLua, offersInTOML } from "./completion";
import { type Desk, useDesk } from "./desk";
import { DeleteFile } from "./filelist";
import { docOf } from "./parts";
import { pathAtLine, startsWith } from "./toml";

/** Marks a change that came from the draft, such as an undo, and so is not sent back to it. */
const fromDraft = Annotation.define<boolean>();

/** Takes several lines that come as one input, as in dictation. CodeMirror reads those back from the page, and can drop a line break far above them. */
const takingLines = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data?.includes("\n")) return false;
    view.dispatch(view.state.replaceSelection(data), { scrollIntoView: true, userEvent: "input" });
    return true;
  },
});

/** Explains the word under the pointer, as completion would. */
const explaining = (desk: Desk, offers: Offers): Extension =>
  hoverTooltip(({ state }, at) => {
    const word = state.wordAt(at);
    const info = word && offers(desk, state.sliceDoc(0, word.from)).find(({ label }) => label === state.sliceDoc(word.from, word.to))?.info;
    if (!word || typeof info !== "string") return null;
    return { pos: word.from, end: word.to, create: () => ({ dom: Object.assign(document.createElement("p"), { textContent: info }) }) };
  });

function languageOf(desk: Desk, file: string): Extension {
  if (!/\.(toml|lua)$/i.test(file)) return [];
  const [mode, offers, letters] = /\.lua$/i.test(file) ? [lua, offersInLua, /\w*/] : [toml, offersInTOML, /[\w-]*/];
  return [StreamLanguage.define(mode), autocompletion({ override: [completing(desk, offers, letters)] }), explaining(desk, offers)];
}

/** Puts some text in the editor by changing only what differs, and leaves the cursor there. */
function replaceText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  let [from, kept] = [0, 0];
  while (from < old.length && old[from] === text[from]) from++;
  while (kept < Math.min(old.length, text.length) - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
  view.dispatch({ changes, selection: { anchor: text.length - kept }, scrollIntoView: true, annotations: fromDraft.of(true) });
}

export function FileEditor({ file, line }: { file: string; line?: number }) {
  const desk = useDesk();
  const [frame, view, shown] = [useRef<HTMLDivElement>(null), useRef<EditorView>(undefined), useRef("")];
  const text = desk.files.get(file)?.text;
  const lineAt = ({ state }: EditorView, number: number) => state.doc.line(Math.min(Math.max(number, 1), state.doc.lines));

  useLayoutEffect(() => {
    if (text === undefined || !frame.current) return;
    const typing = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (!docChanged || transactions.some((one) => one.annotation(fromDraft))) return;
      shown.current = state.doc.toString();
      desk.draft?.change([[file, { text: shown.current }]], file);
    });
    const looks = [lineNumbers(), lintGutter(), highlightActiveLine(), EditorView.lineWrapping, syntaxHighlighting(classHighlighter)];
    const keys = [
      takingLines,
      closeBrackets(),
      bracketMatching(),
      keymap.of([{ key: "Tab", run: acceptCompletion }, ...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap]),
    ];
    const named = EditorView.contentAttributes.of({ "aria-label": file });
    shown.current = text;
    view.current = new EditorView({ doc: text, parent: frame.current, extensions: [looks, keys, named, languageOf(desk, file), typing] });
    return () => view.current?.destroy();
  }, [text === undefined]);

  useLayoutEffect(() => {
    if (view.current && text !== undefined && text !== shown.current) replaceText(view.current, text);
    shown.current = text ?? "";
  }, [text]);

  useLayoutEffect(() => {
    if (!view.current || !line) return;
    const anchor = lineAt(view.current, line).from;
    view.current.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.current.focus();
  }, [desk.showing]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor || desk.checked?.get(file) !== desk.files.get(file)) return;
    const diagnostics = desk.faults
      .filter((fault) => fault.file === file)
      .map(({ line: number, message, warning }): Diagnostic => {
        const { from, to } = lineAt(editor, number);
        return { from, to, message, severity: warning ? "warning" : "error" };
      });
    editor.dispatch(setDiagnostics(editor.state, diagnostics));
  }, [desk.faults]);

  const openForm = () => {
    const doc = docOf(desk.files.get(file));
    const state = view.current?.state;
    const path = doc && state ? pathAtLine(doc, state.doc.lineAt(state.selection.main.head).number) : [];
    const parts = desk.parts.filter((one) => one.file === file);
    const part = parts.findLast((one) => startsWith(path, one.path)) ?? parts[0];
    if (part) desk.set({ showing: { part: part.key } });
  };
  return (
    <article class="text">
      <div class="row heading">
        <h2>{file}</h2>
        {desk.parts.some((part) => part.file === file) && (
          <button type="button" onClick={openForm}>
            Edit as a form
          </button>
        )}
        <DeleteFile file={file} />
      </div>
      {text === undefined && <p class="note">This file is not text that Norn can read, so it is kept just as it is.</p>}
      <div class="editor" ref={frame} />
    </article>
  );
}
