package klondike.play;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongSupplier;
import klondike.Game;
import klondike.Move;
import klondike.Position;
import klondike.format.played.PartialDeal;
import klondike.play.input.Selection;
import klondike.play.input.Session;
import klondike.play.scene.Action;
import klondike.play.scene.Message;
import klondike.play.scene.Scene;
import klondike.wording.Narration;

/** Shows a finished line of moves. The viewer goes forwards and back through it, or lets it play by itself. */
public final class Playback implements Session {
    private static final long NANOS_PER_MOVE = 600_000_000;

    private final PartialDeal deal;
    private final List<Move> moves;
    private final LongSupplier nanoTime;
    private Game game;
    private boolean running;
    private long lastMoveTime;
    private boolean closed;

    public Playback(PartialDeal deal, List<Move> moves, LongSupplier nanoTime) {
        this.deal = deal;
        this.moves = List.copyOf(moves);
        this.nanoTime = nanoTime;
        game = Game.of(deal.filled().position());
    }

    @Override
    public Scene scene() {
        Position position = game.position();
        String text = next().map(move -> "Next, move " + (game.moveCount() + 1) + " of " + moves.size() + ": "
                        + Narration.instruction(position, move) + ".")
                .orElse("The end of the line.");
        Set<Action> useful = EnumSet.of(Action.QUIT);
        useful.addAll(next().isPresent() ? Set.of(Action.FORWARD, Action.RUN, Action.END) : Set.of());
        useful.addAll(game.moveCount() > 0 ? Set.of(Action.BACK, Action.START) : Set.of());
        return new Scene(
                Scene.title(deal.filled()),
                Scene.places(position, deal.unknown()),
                Scene.Standing.of(game, OptionalLong.empty()),
                List.of(),
                next().map(move -> Scene.ends(move, position)).orElse(Set.of()),
                Message.of(text),
                useful);
    }

    @Override
    public List<Action> actions() {
        return List.of(Action.FORWARD, Action.BACK, Action.RUN, Action.START, Action.END, Action.QUIT);
    }

    @Override
    public void perform(Action action) {
        running = action == Action.RUN && !running;
        switch (action) {
            case FORWARD -> forward();
            case BACK -> game = game.undo();
            case RUN -> lastMoveTime = nanoTime.getAsLong();
            case START -> game = game.restart();
            case END -> game = game.restart().play(moves);
            case QUIT -> closed = true;
            default -> throw new IllegalArgumentException(action + " is not an action of a playback");
        }
    }

    @Override
    public Optional<Selection> selection() {
        return Optional.empty();
    }

    @Override
    public void tick() {
        if (running && nanoTime.getAsLong() - lastMoveTime >= NANOS_PER_MOVE) {
            lastMoveTime = nanoTime.getAsLong();
            forward();
        }
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    private void forward() {
        game = next().map(game::play).orElse(game);
    }

    private Optional<Move> next() {
        return moves.stream().skip(game.moveCount()).findFirst();
    }
}
