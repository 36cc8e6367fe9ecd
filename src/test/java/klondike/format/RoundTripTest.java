package klondike.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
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
    void everyFormatReadsBackEqualOrRefusesAGameUnderWay(@ForAll("games") Game game, @ForAll DealFormat format) {
        GameReader reader = new GameReader().withRules(game.position().rules());
        for (Position position : List.of(game.restart().position(), game.position())) {
            if (position.isOpening()
                    || Set.of(DealFormat.BOARD, DealFormat.LINE, DealFormat.JSON)
                            .contains(format)) {
                assertThat(reader.deal(format.write(position)).position()).isEqualTo(position);
            } else {
                assertThatThrownBy(() -> format.write(position))
                        .isInstanceOf(FormatException.class)
                        .hasMessageContaining("openings only");
            }
        }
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
