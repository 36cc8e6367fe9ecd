interface Props {
  chances: number[];
  /** The share of the width that they take. */
  share?: number;
  /** The point to mark. */
  point?: number;
}

/** The chance of winning through a game, or through as much of it as has been reviewed. */
export function Chart({ chances, share = 1, point }: Props) {
  const x = (at: number) => (100 * share * at) / Math.max(1, chances.length - 1);
  const line = chances.map((chance, at) => `${x(at)},${100 - 100 * chance}`).join(" ");
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polygon points={`0,100 ${line} ${x(chances.length - 1)},100`} />
      <line class="half" x1="0" x2="100" y1="50" y2="50" />
      <polyline points={line} />
      {point !== undefined && <line class="now" x1={x(point)} x2={x(point)} y1="0" y2="100" />}
    </svg>
  );
}
