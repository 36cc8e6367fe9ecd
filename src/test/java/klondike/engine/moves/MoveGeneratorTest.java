package klondike.engine.moves;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import klondike.Game;
import klondike.Move;
import klondike.Pile;
import klondike.Position;
import klondike.engine.state.CardBits;
import klondike.engine.state.Layout;
import klondike.engine.state.Relaxation;
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;
import klondike.testing.Fixtures;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MoveGeneratorTest {
    /** What the packed state keeps of a position. */
    private record Packed(long locked, long down, long home, long talon, int offset) {
        static Packed of(State state) {
            return new Packed(state.locked, state.down, state.home, state.talon, state.offset);
        }

        static Packed of(Position position) {
            Layout layout = new Layout();
            layout.load(position);
            layout.start.offset = layout.draws.offset(layout.start.offset, Long.bitCount(layout.start.talon));
            return of(layout.start);
        }
    }

    /** At draw 1, one packed commitment stands for several plain ones; {@code PlainAgreementTest} covers those. */
    @Provide
    Arbitrary<Position> positions() {
        return Fixtures.games()
                .map(Game::position)
                .filter(position -> position.rules().draw() > 1);
    }

    @Property(seed = "4", tries = 400, maxDiscardRatio = 10)
    void packedAndPlainRulesReachTheSameStatesByOneCommitment(@ForAll("positions") Position start) {
        List<Position> members = reversiblyReached(start);
        // A safe card cuts the packed moves short on purpose.
        Assume.that(members.stream()
                .map(Packed::of)
                .allMatch(state ->
                        (CardBits.next(state.home()) & CardBits.safe(state.home()) & ~state.down() & ~state.talon())
                                == 0));
        Assume.that(start.stock().isEmpty() || !isSafe(start, start.stock().size() - 1));
        Map<Packed, Position> plain = new LinkedHashMap<>();
        for (Position member : members) {
            for (Position drawn : throughTheStock(member)) {
                for (Move move : drawn.legalMoves()) {
                    if (isCommitment(drawn, move)
                            && (drawn.equals(member) || ((Move.Transfer) move).from() == Pile.WASTE)) {
                        plain.putIfAbsent(Packed.of(drawn.play(move)), drawn.play(move));
                    }
                }
            }
        }

        Set<Packed> packed = commitments(start);
        assertThat(plain.keySet()).containsAll(packed);
        Set<Packed> withTheirComponents = new HashSet<>();
        packed.forEach(state ->
                reversiblyReached(plain.get(state), true).forEach(each -> withTheirComponents.add(Packed.of(each))));
        assertThat(withTheirComponents).containsAll(plain.keySet());
    }

    private static boolean isSafe(Position position, int stockIndex) {
        return CardBits.has(
                CardBits.safe(Packed.of(position).home()),
                CardBits.of(position.stock().get(stockIndex)));
    }

    private static Set<Packed> commitments(Position position) {
        Layout layout = new Layout();
        layout.load(position);
        RelaxedTalon talon = new RelaxedTalon(layout);
        talon.relax(Relaxation.REAL);
        MoveMaker mover = new MoveMaker(layout, talon);
        Component node = new Component();
        node.entry.copy(layout.start);
        talon.project(node.entry);
        MoveGenerator generator = new MoveGenerator(layout, talon, new OrderBias());
        generator.orderBy(Weights.sighted(talon.family()), true);
        generator.expand(node, 0);
        Set<Packed> reached = new HashSet<>();
        while (node.commitmentsLeft() > 0) {
            State after = new State();
            mover.commit(node, node.takeBest(), after);
            reached.add(Packed.of(after));
        }
        return reached;
    }

    private static List<Position> reversiblyReached(Position start) {
        return reversiblyReached(start, false);
    }

    private static List<Position> reversiblyReached(Position start, boolean safeCardsComeBack) {
        List<Position> found = new ArrayList<>(List.of(start));
        Set<String> seen = new HashSet<>(List.of(unordered(start)));
        for (int i = 0; i < found.size(); i++) {
            Position position = found.get(i);
            long staysHome =
                    safeCardsComeBack ? 0 : CardBits.safe(Packed.of(position).home());
            for (Move move : position.legalMoves()) {
                if (move instanceof Move.Transfer transfer
                        && !isCommitment(position, move)
                        && !(transfer.from() == Pile.FOUNDATION
                                && CardBits.has(staysHome, CardBits.of(transfer.card())))
                        && seen.add(unordered(position.play(move)))) {
                    found.add(position.play(move));
                }
            }
        }
        return found;
    }

    private static String unordered(Position position) {
        return position.columns().stream()
                .map(Object::toString)
                .sorted()
                .toList()
                .toString();
    }

    private static boolean isCommitment(Position position, Move move) {
        if (!(move instanceof Move.Transfer transfer) || transfer.from() == Pile.FOUNDATION) {
            return false;
        }
        return transfer.from() == Pile.WASTE
                || CardBits.has(Packed.of(position).locked(), CardBits.of(transfer.card()));
    }

    private static List<Position> throughTheStock(Position start) {
        List<Position> stops = new ArrayList<>();
        for (Position stop = start; !stops.contains(stop); ) {
            stops.add(stop);
            Move turn = stop.stock().isEmpty() ? Move.RECYCLE : Move.DRAW;
            stop = stop.refusal(turn).isEmpty() ? stop.play(turn) : stop;
        }
        return stops;
    }
}
