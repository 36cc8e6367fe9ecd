// Measures the package beside the JVM. Run it in web/ after `npm run build`: node --expose-gc bench/package.ts
import { execFileSync } from "node:child_process";
import { load } from "klondike";

const DEALS = 20_000;
const REQUESTS = 100_000;

/** The CPU seconds of `batch` on one thread, start-up included, and its wins. */
function onTheJvm(): { seconds: number; wins: number } {
  execFileSync("../klondike", ["--version"]);
  const script = `../klondike batch --seeds 1..${DEALS} --threads 1 2>/dev/null | grep -c ,winnable; times`;
  const [wins = "", , children = ""] = execFileSync("bash", ["-c", script], { encoding: "utf8" }).split("\n");
  const times = [...children.matchAll(/(\d+)m([\d.]+)s/g)].map(
    ([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds),
  );
  return { seconds: times.reduce((sum, time) => sum + time), wins: Number(wins) };
}

const klondike = await load();
let wins = 0;
for (let deal = 1; deal <= DEALS; deal++) wins += Number((await klondike.check({ deal })).verdict === "winnable");
const seconds = (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
const jvm = onTheJvm();
if (wins !== jvm.wins) throw new Error(`${wins} wins here, and ${jvm.wins} on the JVM`);
console.log(
  `${DEALS} deals: ${seconds.toFixed(1)} CPU s, JVM ${jvm.seconds.toFixed(1)}, ratio ${(seconds / jvm.seconds).toFixed(2)}`,
);

for (let done = 1; done <= REQUESTS; done++) {
  if (done % 1000 === 0) await klondike.hint({ deal: done, effort: 16 });
  else if (done % 2 === 0) await klondike.position({ deal: done, played: ["draw"] });
  else await klondike.check({ deal: done, "max-nodes": 100 });
  if (done % (REQUESTS / 5) === 0) {
    globalThis.gc?.();
    const { heapUsed, rss } = process.memoryUsage();
    console.log(
      `after ${done} requests: heap ${(heapUsed / 2 ** 20).toFixed(1)} MiB, resident ${Math.round(rss / 2 ** 20)} MiB`,
    );
  }
}
