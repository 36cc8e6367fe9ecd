package klondike.play.window;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import klondike.Position;
import klondike.deal.Deal;
import klondike.format.played.PartialDeal;
import klondike.play.Controller;
import klondike.play.Dealer;
import klondike.service.options.Options;

/** Draws the window's table off screen. */
public final class Screenshots {
    private Screenshots() {}

    public static BufferedImage of(Position position) {
        BoardPanel panel = new BoardPanel(new Controller(
                PartialDeal.whole(Deal.of(position)),
                List.of(),
                new Dealer(new Random(1), false),
                Options.NONE,
                (deal, game) -> Optional.empty(),
                () -> 0));
        panel.setSize(panel.getPreferredSize());
        BufferedImage image = new BufferedImage(panel.getWidth(), panel.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        panel.paintComponent(pen);
        pen.dispose();
        return image;
    }
}
