package klondike.engine.shortest;

import java.util.ArrayList;
import java.util.List;
import klondike.Card;
import klondike.Move;
import klondike.Pile;
import klondike.Position;
import klondike.engine.state.CardBits;

/** Expands macro moves into real moves. It plays them on a {@link Position}, to learn which pile each card is in. */
final class MacroMoveWriter {
    private final List<Move> moves = new ArrayList<>();
    private Position position;

    MacroMoveWriter(Position start) {
        position = start;
    }

    List<Move> moves() {
        return moves;
    }

    void write(MacroMove macro) {
        if (macro.previous != null) {
            write(macro.previous);
        }
        for (long sentHome = macro.sentHome & ~CardBits.bit(macro.card); sentHome != 0; sentHome &= sentHome - 1) {
            sendHome(CardBits.toCard(CardBits.lowest(sentHome)));
        }
        for (int i = 0; i < macro.stockMoves; i++) {
            play(position.drawOrRecycle());
        }
        Card card = CardBits.toCard(macro.card);
        if (macro.target == MacroMove.HOME) {
            sendHome(card);
        } else {
            play(new Move.Transfer(
                    card,
                    pileOf(card),
                    macro.target == MacroMove.EMPTY_COLUMN ? emptyColumn() : pileOf(CardBits.toCard(macro.target))));
        }
        playSafeCards(macro.result.home);
    }

    /** Plays home each card of the set that is not there yet, as soon as it can go. */
    void playSafeCards(long home) {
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

    /** Plays a card home, after shifting any run on it to the card's twin. */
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
