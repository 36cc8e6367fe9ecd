package klondike.advice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import klondike.Card;
import klondike.Game;
import klondike.Move;
import klondike.Pile;
import klondike.PlayerView;
import klondike.Position;
import klondike.Rules;
import klondike.Scoring;
import klondike.deal.Numbering;
import klondike.testing.Fixtures;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The blind player, when it knows only the cards that it has seen. */
class SeenOnlyPlayTest {
    private final BlindPlayer player = new BlindPlayer().withEffort(2);

    @Provide
    Arbitrary<Position> deals() {
        return Combinators.combine(
                        Arbitraries.integers().between(1, 1_000_000),
                        Arbitraries.of(1, 1, 2, 3, 3, 7),
                        Arbitraries.of(0, 1, 2, 3, 30),
                        Arbitraries.of(true, true, false),
                        Arbitraries.of(Scoring.class))
                .as((seed, draw, passes, back, scoring) -> {
                    Rules rules = Fixtures.draw(draw).withCardsBack(back).withScoring(scoring);
                    return Numbering.DEFAULT.deal(seed, passes == 0 ? rules : rules.withPasses(passes));
                });
    }

    @Property(tries = 60, seed = "1")
    void exchangingAnyUnseenCardsNeverChangesAChoice(
            @ForAll("deals") Position deal, @ForAll @IntRange(max = 15) int choices) {
        Game game = follow(deal, choices);
        List<Card> unseen = PlayerView.seenIn(game).unseen();
        List<Card> shuffled = shuffled(unseen, choices);
        Position other = exchanged(deal, card -> unseen.contains(card) ? shuffled.get(unseen.indexOf(card)) : card);

        assertThat(follow(other, choices + 1).moves())
                .isEqualTo(follow(deal, choices + 1).moves());
    }

    @Property(tries = 120, seed = "2")
    void aLineNamesNoUnseenCardAndIsLegalHoweverTheyLie(
            @ForAll("deals") Position deal, @ForAll @IntRange(max = 60) int moves) {
        // As in a typed position, any cards of the stock and of the covered waste may be unseen.
        Random random = new Random(moves);
        Position position = deal;
        for (int i = 0; i < moves && !position.legalMoves().isEmpty(); i++) {
            position = position.play(position.legalMoves()
                    .get(random.nextInt(position.legalMoves().size())));
        }
        List<Card> hidden = new ArrayList<>(position.stock());
        hidden.addAll(position.waste());
        position.wasteTop().ifPresent(hidden::remove);
        hidden.removeIf(card -> random.nextInt(3) > 0);
        PlayerView view = PlayerView.hiding(position, hidden);

        List<Move> line = player.choose(view);

        assertThat(line)
                .noneMatch(move ->
                        move instanceof Move.Transfer transfer && view.unseen().contains(transfer.card()));
        assertThat(Game.of(view.arrange(shuffled(view.unseen(), moves)))
                        .play(line)
                        .moves())
                .isEqualTo(line);
    }

    @Property(tries = 25, seed = "3")
    void underVegasScoringItLeavesNoCardThatCouldGoHome(@ForAll("deals") Position deal) {
        Position end = follow(deal.withRules(deal.rules().withScoring(Scoring.VEGAS)), 500)
                .position();

        assertThat(end.legalMoves())
                .noneMatch(move -> move instanceof Move.Transfer transfer && transfer.to() == Pile.FOUNDATION);
    }

    @Test
    void withUnlimitedPassesItLooksThroughTheStockFirst() {
        PlayerView view = PlayerView.seenIn(Game.of(Fixtures.seed(3, 3)));

        assertThat(player.choose(view)).isEqualTo(Collections.nCopies(8, Move.DRAW));
    }

    @Test
    void theChanceFallsAsTheRulesGetHarder() {
        List<Double> chances = new ArrayList<>();
        for (Rules rules : List.of(
                Rules.DRAW_ONE, Rules.DRAW_THREE, Rules.DRAW_THREE.withPasses(3), Rules.DRAW_ONE.withPasses(1))) {
            double sum = 0;
            for (int seed = 1; seed <= 20; seed++) {
                sum += player.hint(PlayerView.knownIn(Game.of(Numbering.DEFAULT.deal(seed, rules))))
                        .chance();
            }
            chances.add(sum / 20);
        }

        assertThat(chances).isSortedAccordingTo(Collections.reverseOrder());
        assertThat(chances.get(0)).isBetween(0.6, 0.9);
        assertThat(chances.get(3)).isBetween(0.01, 0.15);
    }

    /** The game after at most so many of the player's choices. */
    private Game follow(Position deal, int choices) {
        Game game = Game.of(deal);
        for (int i = 0; i < choices; i++) {
            List<Move> line = player.choose(PlayerView.seenIn(game));
            if (line.isEmpty()) {
                break;
            }
            game = game.play(line);
        }
        return game;
    }

    private static List<Card> shuffled(List<Card> cards, long seed) {
        List<Card> shuffled = new ArrayList<>(cards);
        Collections.shuffle(shuffled, new Random(seed));
        return shuffled;
    }

    private static Position exchanged(Position opening, UnaryOperator<Card> exchange) {
        List<List<Card>> columns = new ArrayList<>();
        opening.columns().forEach(column -> {
            List<Card> cards = new ArrayList<>(column.faceDown());
            cards.addAll(column.faceUp());
            cards.replaceAll(exchange);
            columns.add(cards);
        });
        return Position.opening(columns, opening.stock().stream().map(exchange).toList(), opening.rules());
    }
}
