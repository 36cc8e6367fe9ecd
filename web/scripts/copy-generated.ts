// Puts beside the compiled TypeScript the generated files that the compiler does not copy.
import { cpSync } from "node:fs";

cpSync("src/generated", "lib/generated", { recursive: true, filter: (path) => !path.endsWith(".ts") });
