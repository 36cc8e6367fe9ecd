/** Advice for players: hints, play without peeking, difficulty, where a game was lost, and winnable deals. */
@NullMarked
package klondike.advice;

import org.jspecify.annotations.NullMarked;
