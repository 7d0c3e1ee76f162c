// The results as a picture to pass on. It looks the same in both themes.
import type { FinishedTable } from "../../../api/shapes";
import { pieceOf } from "../../../table/players/SeatPawn";
import { explanation, headline, sayAsides } from "../../../table/scores/outcome";
import { t } from "../../../text/catalogue";
import { isolated } from "../../../text/direction";
import { sayPlace } from "../../../text/formats";
import { faceUrl } from "../../../ui/pieces/Pawn";
import { highlightsOf } from "./highlights";
import { CROWN } from "./Podium";
import { type PodiumStep, podiumSteps } from "./podiumSteps";
import { sayHighlight } from "./sayHighlight";

const WIDTH = 1080;
const MARGIN = 60;
const FLOOR = 770; // What the podium stands on.
const STEP_WIDTH = 300;
const LINE_HEIGHT = 84; // Under the podium.
const CREAM = "#fffaf0";
const NIGHT = "#14232b";
const GOLD = "#ffc63a";
const METALS = [GOLD, "#d5dfe3", "#e9a877"];

type Pen = CanvasRenderingContext2D;

export async function drawResults(game: FinishedTable): Promise<HTMLCanvasElement> {
  const lines = [
    ...sayAsides(game),
    ...highlightsOf(game).map((each) => ({ seat: each.seat, text: sayHighlight(game, each) })),
  ];
  const canvas = document.createElement("canvas");
  canvas.width = WIDTH;
  canvas.height = FLOOR + 2 * MARGIN + lines.length * LINE_HEIGHT;
  const pen = canvas.getContext("2d") as Pen;
  await document.fonts.ready;

  const felt = pen.createRadialGradient(WIDTH / 2, 400, 0, WIDTH / 2, 400, 800);
  felt.addColorStop(0, "#1d7072");
  felt.addColorStop(1, "#0f454b");
  pen.fillStyle = felt;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  write(pen, t("site-name"), WIDTH / 2, 70, { size: 40, colour: GOLD });
  write(pen, headline(game, "past"), WIDTH / 2, 145, { size: 76 });
  write(pen, explanation(game), WIDTH / 2, 218, { size: 32, weight: 500 });

  const steps = podiumSteps(game);
  for (const [at, step] of steps.entries()) {
    await drawStep(pen, game, step, WIDTH / 2 + (at - (steps.length - 1) / 2) * (STEP_WIDTH + 12));
  }
  pen.textAlign = "left";
  for (const [at, { seat, text }] of lines.entries()) {
    const y = FLOOR + MARGIN + (at + 0.5) * LINE_HEIGHT;
    await drawPawn(pen, game, seat, { x: MARGIN + 16, y: y - 32, size: 64 });
    const room = WIDTH - 2 * MARGIN - 100;
    write(pen, text, MARGIN + 100, y, { size: 34, weight: 500, room });
  }
  return canvas;
}

async function drawStep(pen: Pen, game: FinishedTable, step: PodiumStep, middle: number) {
  const { place, seats, caption, tally, isCrowned } = step;
  const top = FLOOR - (250 - 42 * place);
  const room = STEP_WIDTH - 16;
  fillBox(
    pen,
    METALS[place - 1] ?? GOLD,
    middle - STEP_WIDTH / 2,
    top,
    STEP_WIDTH,
    FLOOR - top,
    20,
  );
  write(pen, sayPlace(place), middle, top + 44, { size: 54, colour: NIGHT, room });
  write(pen, tally, middle, top + 94, { size: 32, weight: 500, colour: NIGHT, room });
  write(pen, caption, middle, top - 34, { size: 38, room });

  const size = Math.min(place === 1 ? 170 : 136, room / seats.length);
  const y = top - 68 - size;
  for (const [at, seat] of seats.entries()) {
    await drawPawn(pen, game, seat, { x: middle + (at - seats.length / 2) * size, y, size });
  }
  if (isCrowned) {
    pen.setTransform(3.5, 0, 0, 3.5, middle - 42, y - 56);
    pen.fillStyle = GOLD;
    pen.fill(new Path2D(CROWN));
    pen.resetTransform();
  }
}

interface Square {
  x: number;
  y: number;
  size: number;
}

async function drawPawn(pen: Pen, game: FinishedTable, seat: number, { x, y, size }: Square) {
  const { face, isAi } = pieceOf(game, seat);
  fillBox(pen, seatColour(seat), x, y, size, size, size * (isAi ? 0.26 : 0.5));
  if (!face) return;
  const image = new Image();
  image.src = faceUrl(face);
  await image.decode();
  pen.drawImage(image, x + size * 0.03, y + size * 0.03, size * 0.94, size * 0.94);
}

/** The stylesheet has the colours, and the results show a pawn for every seat. */
function seatColour(seat: number): string {
  const pawn = document.querySelector(`.pawn[data-seat="${seat}"]`);
  return pawn ? getComputedStyle(pawn).backgroundColor : CREAM;
}

function fillBox(pen: Pen, colour: string, ...box: [number, number, number, number, number]) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...box);
  pen.fill();
}

interface Type {
  size: number;
  weight?: number;
  colour?: string;
  /** Wider text is set smaller. */
  room?: number;
}

function write(pen: Pen, text: string, x: number, y: number, type: Type) {
  const { size, weight = 700, colour = CREAM, room = WIDTH - 2 * MARGIN } = type;
  const font = (pixels: number) => `${weight} ${pixels}px Outfit, system-ui, sans-serif`;
  pen.font = font(size);
  pen.font = font(size * Math.min(1, room / pen.measureText(text).width));
  pen.fillStyle = colour;
  pen.fillText(isolated(text), x, y);
}
