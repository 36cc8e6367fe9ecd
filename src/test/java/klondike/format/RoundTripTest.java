package klondike.format;

import static org.assertj.core.api.Assertions.assertThat;

import klondike.Game;
import klondike.Position;
import klondike.deal.Deal;
import klondike.testing.Fixtures;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RoundTripTest {
    @Provide
    Arbitrary<Game> games() {
        return Fixtures.games();
    }

    @Property(seed = "5", tries = 300)
    void aLineReadsBackEqual(@ForAll("games") Game game) {
        Position position = game.position();
        assertThat(new GameReader()
                        .withRules(position.rules())
                        .deal(position.toString())
                        .position())
                .isEqualTo(position);
    }

    @Property(seed = "6", tries = 100)
    void aLogReadsBackEqual(@ForAll("games") Game game) {
        Deal deal = Deal.of(game.restart().position());
        Replay replay = new GameReader().replay(MoveLog.write(deal, game.moves()));
        assertThat(replay.fault()).isEmpty();
        assertThat(replay.deal()).isEqualTo(deal);
        assertThat(replay.game().moves()).isEqualTo(game.moves());
    }
}
