// A screenshot of a game that is played somewhere else. The browser decodes it, and the engine reads it.
import { signal } from "@preact/signals";
import type { CallOptions } from "klondike";
import { thinker } from "./engines.ts";
import type { Setup } from "./entry.ts";
import { Refusal } from "./problems.ts";
import { view } from "./screens.ts";

const MOST_BYTES = 50_000_000;
const MOST_PIXELS = 40_000_000;

/** A picture that was chosen, dropped or pasted. "Enter my game" takes it over. */
export const offeredPicture = signal<File | undefined>(undefined);

/** The pictures that were read in this visit, by address, each with its `middleOf`. An entry is stored, but never its picture. */
export const pictures = new Map<string, number>();

export const isPicture = (file: File): boolean => file.type.startsWith("image/");

export function offerPicture(file: File): void {
  offeredPicture.value = file;
  view.value = "setup";
}

function undecodable(): never {
  throw new Refusal("this browser cannot open that file as a picture. A PNG or a JPEG will do");
}

async function pixelsOf(file: File, address: string): Promise<ImageData> {
  const tooLarge = new Refusal("that picture is too large: the limits are 40 million pixels and 50 MB");
  if (file.size > MOST_BYTES) throw tooLarge;
  // An image that is not drawn gives its size without being decoded.
  const image = new Image();
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: address })).catch(undecodable);
  if (image.naturalWidth * image.naturalHeight > MOST_PIXELS) throw tooLarge;

  const bitmap = await createImageBitmap(file).catch(undecodable);
  const { width, height } = bitmap;
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true }) ?? undecodable();
  pen.drawImage(bitmap, 0, 0);
  bitmap.close();
  return pen.getImageData(0, 0, width, height);
}

/** About how far down the cards lie, from 0 to 1. Their rows of pixels are those with the most sharp edges. */
function middleOf({ width, height, data }: ImageData): number {
  const step = Math.ceil(width / 200);
  const green = (x: number, y: number) => data[4 * (y * width + x) + 1] ?? 0;
  let [sum, weight] = [0, 0];
  for (let y = 0; y < height; y += step) {
    let edges = 0;
    for (let x = step; x < width; x += step) if (Math.abs(green(x, y) - green(x - step, y)) > 64) edges++;
    sum += edges ** 2 * y;
    weight += edges ** 2;
  }
  return sum / (weight || 1) / height;
}

/** What a picture shows. The cards under the waste are left in the stock, until the player says how many those are. */
export async function readPicture(file: File, options: CallOptions): Promise<Omit<Setup, "rules">> {
  const address = URL.createObjectURL(file);
  try {
    const picture = await pixelsOf(file, address);
    const { board, doubtful } = await (await thinker()).read({ picture }, options);
    const { columns, waste, foundations } = board;
    pictures.set(address, middleOf(picture));
    return {
      draft: { columns, waste: waste.filter((card) => card), stock: [], foundations, passesLeft: null },
      isUnderWay: true,
      reading: { address, doubts: doubtful.flatMap(({ card, column }) => card ?? column?.toString() ?? []) },
    };
  } catch (failure) {
    URL.revokeObjectURL(address);
    throw failure;
  }
}
