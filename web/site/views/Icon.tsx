/** Lines on a sheet of 24 by 24. */
const SHAPES = {
  undo: "M8 5L3 10L8 15M3 10H15A5 5 0 0 1 15 20H10",
  redo: "M16 5L21 10L16 15M21 10H9A5 5 0 0 0 9 20H14",
  hint: "M9 17C9 14 6 13 6 9A6 6 0 0 1 18 9C18 13 15 14 15 17ZM10 21H14",
  eye: "M2 12C6 4 18 4 22 12C18 20 6 20 2 12ZM9 12A3 3 0 0 0 15 12A3 3 0 0 0 9 12",
  curve: "M3 4V20H21M7 15L11 9L15 13L20 6",
  menu: "M4 6H20M4 12H20M4 18H20",
  close: "M6 6L18 18M18 6L6 18",
  back: "M15 5L8 12L15 19",
  forward: "M9 5L16 12L9 19",
};

export function Icon({ name }: { name: keyof typeof SHAPES }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[name]} />
    </svg>
  );
}
