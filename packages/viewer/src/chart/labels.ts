export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A marker, in pixels. */
export interface Mark {
  x: number;
  y: number;
  radius: number;
  label?: string;
}

export interface Label extends Box {
  mark: Mark;
  text: string;
  /** It stands away from its marker, so a line must join them. */
  far: boolean;
}

export const FONT_PX = 12;
const HEIGHT = 15;
const NAME_GAPS = [3, 16, 32];
const NUMBER_GAPS = [2, 14, 26, 40, 56, 74, 94];
/** Right, left, above and below come first, then the angles between them. */
const ANGLES = [0, 8, 12, 4, 14, 2, 10, 6, 15, 1, 9, 7, 13, 3, 11, 5].map((step) => (step * Math.PI) / 8);

/** The reader's font is unknown, so this allows for a wide one. The drawing squeezes a text that is wider still. */
export function textWidth(text: string): number {
  const ems = [...text].map((char) =>
    /[ .,:·'|()ijlftr-]/.test(char) ? 0.4 : /[ -~]/.test(char) ? (/[A-Zmw%+]/.test(char) ? 0.82 : 0.63) : 1,
  );
  return Math.ceil(FONT_PX * ems.reduce((sum, em) => sum + em, 0));
}

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const within = (a: Box, frame: Box): boolean =>
  a.x >= frame.x &&
  a.y >= frame.y &&
  a.x + a.width <= frame.x + frame.width &&
  a.y + a.height <= frame.y + frame.height;

const distance = ({ x, y }: Mark, box: Box): number =>
  Math.hypot(Math.max(box.x - x, 0, x - box.x - box.width), Math.max(box.y - y, 0, y - box.y - box.height));

/**
 * Puts each label in the nearest free place, in the order given, so that none covers a marker or another label. The
 * chart library can only shift or hide labels. One that does not fit becomes a number, and is returned in `numbered`.
 */
export function placeLabels(marks: readonly Mark[], frame: Box): { labels: Label[]; numbered: Mark[] } {
  const taken: Box[] = marks.map(({ x, y, radius }) => ({
    x: x - radius,
    y: y - radius,
    width: 2 * radius,
    height: 2 * radius,
  }));
  const labels: Label[] = [];

  function place(mark: Mark, text: string, gaps: readonly number[]): boolean {
    const width = textWidth(text);
    for (const gap of gaps) {
      for (const angle of ANGLES) {
        const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
        const side = (direction: number): number => Math.max(-1, Math.min(1, 1.5 * direction));
        const x = mark.x + dx * (mark.radius + gap) + ((side(dx) - 1) * width) / 2;
        const y = mark.y + dy * (mark.radius + gap) + ((side(dy) - 1) * HEIGHT) / 2;
        const box = { x, y, width, height: HEIGHT };
        if (!within(box, frame) || taken.some((other) => overlap(box, other))) continue;
        const far = gap !== gaps[0];
        // With no line to it, a label is read as the nearest marker's.
        if (!far && marks.some((other) => other !== mark && distance(other, box) < distance(mark, box) + 6)) continue;
        labels.push({ ...box, mark, text, far });
        taken.push({ ...box, x: x - 3, width: width + 6 });
        return true;
      }
    }
    return false;
  }

  const named = marks.filter(({ label }) => label !== undefined);
  // Names that would fill the plot leave no room for the numbers of the rest.
  let room = (frame.width * frame.height) / 6 / HEIGHT;
  const numbered: Mark[] = [];
  for (const mark of named) {
    const name = mark.label ?? "";
    room -= textWidth(name);
    if (room > 0 && place(mark, name, NAME_GAPS)) continue;
    numbered.push(mark);
    place(mark, String(numbered.length), NUMBER_GAPS);
  }
  return { labels, numbered };
}
