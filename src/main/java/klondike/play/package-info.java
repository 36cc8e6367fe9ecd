/**
 * Runs a game that a person plays or watches. Not exported.
 *
 * <p>{@link klondike.play.Controller} plays a game, and {@link klondike.play.Playback} shows a line of moves. The views
 * in {@code terminal} and {@code window} draw what {@code scene} describes, and pass keys and clicks back through
 * {@code input}.
 */
package klondike.play;
