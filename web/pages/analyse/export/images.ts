// A chart as a file: drawn again on white, with its names whole, and its legend and caption inside the picture.
import { BasicPlatform, type ChartConfiguration, type Plugin, type ScaleOptions } from "chart.js";
import { drawPoint } from "chart.js/helpers";
import { Context } from "svgcanvas";
import { dashes } from "../../../charts/datasets.js";
import type { LegendEntry, Plot } from "../../../charts/plot.js";
import { Chart } from "../../../charts/register.js";
import { printTheme } from "../../../charts/theme.js";
import { fileName } from "./files.js";

/** A figure of 640 pixels is then 2,560 wide: over 300 dots to the inch across a whole page. */
const printScale = 4;
const margin = 12;
const lineHeight = 18;
/** What a legend's entry takes beside its label: the swatch, and the gap before the next. */
const [swatchWidth, legendGap] = [24, 16];
/** Names wider than this make the picture wider, so that they take nothing from the plot. */
const usualNameWidth = 200;

/** A saved file cannot rely on the site's own font. */
const theme = { ...printTheme, font: "Helvetica, Arial, sans-serif" };
const font = `13px ${theme.font}`;

/** Where everything stands in the picture, in pixels. */
interface Sheet {
  plot: Plot;
  size: { width: number; height: number };
  legend: LegendEntry[][];
  caption: string[];
}

function inLines<Item>(items: readonly Item[], widthOf: (item: Item) => number, room: number): Item[][] {
  const lines: Item[][] = [];
  let used = Infinity;
  for (const item of items) {
    if (used + widthOf(item) > room) {
      lines.push([]);
      used = 0;
    }
    lines[lines.length - 1].push(item);
    used += widthOf(item);
  }
  return lines;
}

const heightOf = ({ length }: readonly unknown[]): number => (length > 0 ? length * lineHeight + 8 : 0);

function sheetOf(plot: Plot, captionText: string): Sheet {
  const ruler = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  ruler.font = font;
  const widthOf = (text: string) => Math.ceil(ruler.measureText(text).width);
  const names = plot.rowNames?.flatMap((name) => name.split("\n")) ?? [];
  const width = (plot.wide ? 900 : 640) + Math.max(usualNameWidth, ...names.map(widthOf)) - usualNameWidth;
  const room = width - 2 * margin;
  const legend = inLines(plot.legend, ({ label }) => swatchWidth + widthOf(label) + legendGap, room);
  const caption = inLines(captionText.match(/\S+\s*/g) ?? [], widthOf, room).map((words) =>
    words.join("").trim(),
  );
  const height = (plot.height ?? 300) + 2 * margin + heightOf(legend) + heightOf(caption);
  return { plot, size: { width, height }, legend, caption };
}

/** A file travels without its page, so it says what the chart is and how to read it. */
const captionedSheet = (plot: Plot): Sheet => sheetOf(plot, `${plot.title}. ${plot.note ?? ""}`);

function drawLegendLine(context: CanvasRenderingContext2D, entries: LegendEntry[], y: number): void {
  let x = margin;
  for (const { label, ink, marker, dash } of entries) {
    context.strokeStyle = theme.color(ink);
    context.fillStyle = theme.color(ink);
    context.lineWidth = 1.5;
    if (dash) {
      context.setLineDash(dashes[dash]);
      context.beginPath();
      context.moveTo(x, y);
      context.lineTo(x + 20, y);
      context.stroke();
      context.setLineDash([]);
    }
    if (marker) drawPoint(context, { pointStyle: marker, radius: 3.5, borderWidth: 1 }, x + 10, y);
    context.fillStyle = theme.color("text");
    context.fillText(label, x + swatchWidth, y);
    x += swatchWidth + context.measureText(label).width + legendGap;
  }
}

function backdropOf({ legend, caption }: Sheet): Plugin {
  return {
    id: "backdrop",
    beforeDraw({ ctx, width, height }) {
      ctx.save();
      ctx.fillStyle = "#fff";
      ctx.fillRect(0, 0, width, height);
      Object.assign(ctx, { font, textAlign: "left", textBaseline: "middle" });
      for (const [k, line] of legend.entries()) drawLegendLine(ctx, line, margin + (k + 0.5) * lineHeight);
      ctx.fillStyle = theme.color("muted");
      for (const [k, line] of caption.entries())
        ctx.fillText(line, margin, height - margin - (caption.length - k - 0.5) * lineHeight);
      ctx.restore();
    },
  };
}

function showWholeNames(axis: ScaleOptions, names: readonly string[]): void {
  Object.assign(axis.ticks ?? {}, { callback: (row: number) => names[row].split("\n") });
  // Chart.js gives labels at most half the width.
  axis.beforeFit = (scale) => {
    scale.maxWidth = scale.chart.width;
  };
}

/** Reads the picture with `take` before the chart is destroyed, which clears it. */
function draw<Picture>(
  sheet: Sheet,
  canvas: HTMLCanvasElement,
  devicePixelRatio: number,
  take: () => Picture,
): Picture {
  const { plot, legend, caption } = sheet;
  const config = plot.config(theme);
  if (plot.rowNames) showWholeNames(config.options?.scales?.y as ScaleOptions, plot.rowNames);
  const [top, bottom] = [legend, caption].map((lines) => margin + heightOf(lines));
  const layout = { padding: { top, right: margin, bottom, left: margin } };
  // With styles by segment, even none, a line is drawn without Path2D, which the SVG context cannot record.
  const datasets = { line: { segment: {} } };
  const options = { ...config.options, datasets, responsive: false, events: [], devicePixelRatio, layout };
  const chart = new Chart(canvas, {
    ...config,
    options,
    plugins: [backdropOf(sheet)],
    platform: BasicPlatform,
  } as ChartConfiguration);
  try {
    return take();
  } finally {
    chart.destroy();
  }
}

export async function pngFile(plot: Plot): Promise<File> {
  const sheet = captionedSheet(plot);
  const canvas = Object.assign(document.createElement("canvas"), sheet.size);
  const blob = await draw(
    sheet,
    canvas,
    printScale,
    () => new Promise<Blob | null>((done) => canvas.toBlob(done)),
  );
  if (!blob) throw new Error("The browser could not make a PNG this large. Save the chart as SVG.");
  return new File([blob], fileName(plot.title, "png"), { type: "image/png" });
}

function svgOf(sheet: Sheet): string {
  const { size } = sheet;
  const context = new Context(size);
  // Chart.js takes anything that gives a context whose canvas it is.
  const canvas = { ...size, getContext: () => context } as unknown as HTMLCanvasElement;
  Object.assign(context, { canvas });
  return draw(sheet, canvas, 1, () => {
    const svg = context.getSvg();
    svg.setAttribute("viewBox", `0 0 ${size.width} ${size.height}`);
    return new XMLSerializer().serializeToString(svg);
  });
}

/** For a document, which sets the caption itself. */
export function svgText(plot: Plot): string {
  return svgOf(sheetOf(plot, ""));
}

export function svgFile(plot: Plot): File {
  return new File([svgOf(captionedSheet(plot))], fileName(plot.title, "svg"), { type: "image/svg+xml" });
}
