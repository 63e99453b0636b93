/** At the ticks' font size, with a little to spare. */
const pixelsPerCharacter = 6.6;

/** Long names tend to differ at their start or their end, so the middle is what goes. */
function elided(name: string, most: number): string {
  const characters = [...name];
  if (characters.length <= most) return name;
  const end = Math.floor((most - 1) / 2);
  return `${characters.slice(0, most - 1 - end).join("")}…${characters.slice(-end).join("")}`;
}

/** A category's lines, as much of each as fits in `room` pixels. Chart.js would cut off their starts. */
export function fittedLabel(name: string, room: number): string | string[] {
  const most = Math.max(8, Math.floor(room / pixelsPerCharacter));
  const lines = name.split("\n").map((line) => elided(line, most));
  return lines.length > 1 ? lines : lines[0];
}

/** In lines of at most `room` pixels where it can be, broken at spaces and after dashes. */
export function wrappedLabel(name: string, room: number): string[] {
  const lines: string[] = [];
  for (const word of name.split(/(?<=[ –-])/)) {
    const fits = lines.length > 0 && `${lines.at(-1)}${word}`.trim().length * pixelsPerCharacter <= room;
    lines.push(fits ? lines.pop() + word : word);
  }
  return lines.map((line) => line.trim());
}
