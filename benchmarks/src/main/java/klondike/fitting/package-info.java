/**
 * The programs that fit the engine's numbers. Each is seeded and runs on one thread, so the same command gives the same
 * file. docs/engine.md has the commands.
 */
package klondike.fitting;
