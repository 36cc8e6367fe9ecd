package klondike.fitting;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import klondike.Move;
import klondike.PlayerView;
import klondike.advice.BlindPlayer;
import klondike.advice.Referee;
import klondike.engine.blind.RecordedRace;
import klondike.engine.blind.RecordedRace.Rerun;
import klondike.engine.blind.Tactics;
import klondike.engine.state.RuleFamily;
import klondike.engine.state.Situation;

/**
 * Makes the blind player's races at draw 3 as short as they can be without choosing worse moves. Whole games are too noisy to show
 * such small differences, so this {@linkplain RecordedRace records} the races of a few games, and runs them again under each setting.
 *
 * <p>Its arguments are the number of deals, and the folder that has {@code blind.tactics} from {@link TacticsTuner}. It sets
 * {@code mostBehind} and {@code tie} there.
 */
public final class RaceTuner {
    private static final String FILE = "blind.tactics";

    /** With so few unknown cards the player is nearly always exact, and holds no race. */
    private static final int FEW_UNKNOWN = 6;

    /** What a setting may add to the regret of a whole game: a seventh of a point, which these records cannot tell from nothing. */
    private static final double ALLOWED_REGRET = 0.0015;

    private final BlindPlayer player = new BlindPlayer();
    private final Properties lines = RuleFamily.read(FILE);
    private final List<RecordedRace> races = new ArrayList<>();

    private RaceTuner() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 2) {
            throw new IllegalArgumentException("the arguments are DEALS FOLDER");
        }
        int count = Integer.parseInt(args[0]);
        RaceTuner tuner = new RaceTuner();
        TrainingDeals deals = TrainingDeals.of(RuleFamily.DRAW_MORE);
        for (int i = 0; i < count; i++) {
            new Referee().play(tuner::recordAndChoose, deals.next());
        }
        Path file = Path.of(args[1], FILE);
        String settings = tuner.tune(count);
        Files.writeString(
                file,
                Files.readString(file)
                        .replaceFirst("\n", ", then RaceTuner " + count + "\n")
                        .replaceFirst("tie = \\d+", settings));
    }

    private List<Move> recordAndChoose(PlayerView view) {
        if (view.unseen().size() > FEW_UNKNOWN) {
            RecordedRace.of(Situation.of(view), Tactics.parse(lines), player.effort())
                    .ifPresent(races::add);
        }
        return player.choose(view);
    }

    /** The lines of the cheapest setting. No plan is left out merely for being one move longer than the best. */
    private String tune(int games) {
        Rerun start = rerun();
        double fewest = start.playouts();
        String best = "tie = " + lines.getProperty("tie");
        for (int mostBehind = RuleFamily.number(lines, "moveCost") + 1; mostBehind <= 100; mostBehind += 5) {
            for (int tie = 2; tie <= 24; tie += 2) {
                lines.setProperty("mostBehind", Integer.toString(mostBehind));
                lines.setProperty("tie", Integer.toString(tie));
                Rerun tried = rerun();
                if (tried.regret() <= start.regret() + games * ALLOWED_REGRET && tried.playouts() < fewest) {
                    fewest = tried.playouts();
                    best = "mostBehind = " + mostBehind + "\ntie = " + tie;
                }
            }
        }
        return best;
    }

    private Rerun rerun() {
        Tactics tactics = Tactics.parse(lines);
        List<Rerun> all = races.stream().map(race -> race.rerun(tactics)).toList();
        return new Rerun(
                all.stream().mapToDouble(Rerun::playouts).sum(),
                all.stream().mapToDouble(Rerun::regret).sum());
    }
}
