package klondike.engine.shortest;

import java.util.ArrayList;
import java.util.List;
import klondike.Card;
import klondike.Move;
import klondike.Pile;
import klondike.Position;
import klondike.engine.state.CardBits;

/** Turns steps into real moves, by playing them on a position. */
final class MacroMoveWriter {
    private final List<Move> moves = new ArrayList<>();
    private Position position;

    MacroMoveWriter(Position start) {
        position = start;
    }

    List<Move> moves() {
        return moves;
    }

    void write(MacroMove step) {
        if (step.previous != null) {
            write(step.previous);
        }
        for (long raised = step.raised & ~CardBits.bit(step.card); raised != 0; raised &= raised - 1) {
            sendHome(CardBits.toCard(CardBits.lowest(raised)));
        }
        for (int i = 0; i < step.turns; i++) {
            play(position.drawOrRecycle());
        }
        Card card = CardBits.toCard(step.card);
        if (step.host == MacroMove.HOME) {
            sendHome(card);
        } else {
            play(new Move.Transfer(
                    card,
                    pileOf(card),
                    step.host == MacroMove.EMPTY_COLUMN ? emptyColumn() : pileOf(CardBits.toCard(step.host))));
        }
        settle(step.stage.home);
    }

    /** Plays home what is missing of a set, each card as soon as it can go. */
    void settle(long home) {
        for (long rest = home; rest != 0; ) {
            Card card = CardBits.toCard(CardBits.lowest(rest));
            Move.Transfer move = new Move.Transfer(card, pileOf(card), Pile.FOUNDATION);
            if (move.from() != Pile.FOUNDATION && position.refusal(move).isEmpty()) {
                play(move);
                rest = home;
            } else {
                rest &= rest - 1;
            }
        }
    }

    /** First shifts any run on the card to its twin. */
    private void sendHome(Card card) {
        Pile pile = pileOf(card);
        if (pile.isColumn()) {
            List<Card> run = position.column(pile).faceUp();
            int above = run.indexOf(card) + 1;
            if (above < run.size()) {
                play(new Move.Transfer(run.get(above), pile, pileOf(CardBits.toCard(CardBits.of(card) ^ 1))));
            }
        }
        play(new Move.Transfer(card, pile, Pile.FOUNDATION));
    }

    /** A card that is neither home nor face up is taken to be in the waste. */
    private Pile pileOf(Card card) {
        for (Pile pile : Pile.COLUMNS) {
            if (position.column(pile).faceUp().contains(card)) {
                return pile;
            }
        }
        return position.foundationHeight(card.suit()) >= card.rank() ? Pile.FOUNDATION : Pile.WASTE;
    }

    private Pile emptyColumn() {
        return Pile.COLUMNS.stream()
                .filter(pile -> position.column(pile).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    private void play(Move move) {
        position = position.play(move);
        moves.add(move);
    }
}
