/** A pointer that has moved further than so many pixels is dragging, and not tapping. */
const tapSlack = 8;

/** The most pixels to one unit of a drawing. */
const largestScale = 3;

type Point = { x: number; y: number };

/** Moves and zooms the SVG in a frame: by dragging, pinching, the wheel, or the focus. It opens on the part that is `.here`. */
export class Viewport {
  #svg: SVGSVGElement;
  #whole: DOMRect;
  #centre: Point;
  #scale: number;
  #pointers = new Map<number, Point>();
  #dragged = 0;
  #resizes = new ResizeObserver(() => this.#draw());

  /** It keeps the zoom of the viewport `before` it, if that showed the same kind of map. */
  constructor(
    readonly frame: HTMLElement,
    onLine: (line: string) => void,
    before?: Viewport,
  ) {
    this.#svg = frame.firstElementChild as SVGSVGElement;
    const { x, y, width, height } = this.#svg.viewBox.baseVal;
    this.#whole = new DOMRect(x, y, width, height);
    this.#centre = { x: x + width / 2, y: y + height / 2 };
    this.#scale = before && before.#svg.classList.value === this.#svg.classList.value ? before.#scale : 0;
    this.#resizes.observe(frame);
    requestAnimationFrame(() => this.#show(this.#svg.querySelector(".here")));

    const take = (target: EventTarget | null) => {
      const line = (target as Element).closest<SVGElement>("[data-line]")?.dataset.line;
      if (line) onLine(line);
    };
    frame.onclick = ({ target }) => this.#dragged <= tapSlack && take(target);
    frame.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      take(event.target);
    };
    frame.onkeyup = ({ key, target }) => key === "Tab" && this.#show(target as SVGGraphicsElement);
    frame.onwheel = (event) => {
      event.preventDefault();
      this.zoom(1.002 ** -event.deltaY);
    };
    frame.onpointerdown = (event) => {
      if (event.isPrimary) this.#pointers.clear();
      if (event.isPrimary) this.#dragged = 0;
      this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    };
    frame.onpointermove = (event) => this.#drag(event);
    frame.onpointerup = ({ pointerId }) => this.#pointers.delete(pointerId);
  }

  stop(): void {
    this.#resizes.disconnect();
  }

  /** The scale at which the whole drawing is in the frame. */
  get #fitting(): number {
    return Math.min(this.frame.clientWidth / this.#whole.width, this.frame.clientHeight / this.#whole.height);
  }

  zoom(by: number): void {
    this.#scale = Math.min(Math.max(this.#scale * by, Math.min(this.#fitting, 1)), largestScale);
    this.#draw();
  }

  #show(part: SVGGraphicsElement | null): void {
    const box = part?.getBBox();
    if (box) this.#centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    this.#draw();
  }

  #drag({ pointerId, clientX: x, clientY: y, buttons }: PointerEvent): void {
    const from = this.#pointers.get(pointerId);
    if (!from || buttons === 0) return;
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    const pixels = this.#scale * this.#pointers.size;
    this.#pointers.set(pointerId, { x, y });
    this.#dragged += Math.hypot(x - from.x, y - from.y);
    this.#centre = { x: this.#centre.x - (x - from.x) / pixels, y: this.#centre.y - (y - from.y) / pixels };
    this.zoom(other ? Math.hypot(x - other.x, y - other.y) / (Math.hypot(from.x - other.x, from.y - other.y) || 1) : 1);
  }

  #draw(): void {
    if (this.frame.clientWidth === 0) return;
    this.#scale ||= Math.min(Math.max(this.#fitting, 0.9), 1.4); // It opens on as much as can be read.
    const width = this.frame.clientWidth / this.#scale;
    const height = this.frame.clientHeight / this.#scale;
    const within = (centre: number, size: number, start: number, length: number) =>
      size >= length ? start + length / 2 : Math.min(Math.max(centre, start + size / 2), start + length - size / 2);
    const x = within(this.#centre.x, width, this.#whole.x, this.#whole.width);
    const y = within(this.#centre.y, height, this.#whole.y, this.#whole.height);
    this.#centre = { x, y };
    this.#svg.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
  }
}
