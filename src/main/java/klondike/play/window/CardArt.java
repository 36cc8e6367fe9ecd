package klondike.play.window;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import klondike.Card;
import klondike.Suit;
import klondike.play.scene.Place;
import klondike.wording.Narration;

/** Draws cards, each in a space 100 wide and 140 high. */
final class CardArt {
    static final double WIDTH = 100;
    static final double HEIGHT = 140;

    private static final Shape OUTLINE = new RoundRectangle2D.Double(0, 0, WIDTH, HEIGHT, 14, 14);
    private static final Color PAPER = new Color(0xFFFEFA);
    private static final Color RED = new Color(0xC8202F);
    private static final Color BLACK = new Color(0x1C1F26);
    private static final Color BLUE = new Color(0x24478F);
    private static final Color GOLD = new Color(0xD9A520);
    private static final Color FAINT = new Color(255, 255, 255, 70);
    private static final int JACK = 11;

    private final Graphics2D pen;

    CardArt(Graphics2D pen) {
        this.pen = pen;
    }

    void face(Card card) {
        blank();
        Color ink = card.suit().isRed() ? RED : BLACK;
        pen.setColor(ink);
        text(Narration.rank(card), Font.SANS_SERIF, 25, card.rank() == 10 ? 23 : 17, 16);
        pen.fill(Pips.sign(card.suit(), 83, 16, 20));
        if (card.rank() >= JACK) {
            court(card, ink);
            return;
        }
        double size = card.rank() == Card.ACE ? 58 : card.rank() < 9 ? 24 : 21;
        for (Point2D pip : Pips.layout(card.rank())) {
            pen.fill(Pips.sign(card.suit(), 50 + 24 * pip.getX(), 82 + 36 * pip.getY(), pip.getY() > 0 ? -size : size));
        }
    }

    void back() {
        blank();
        Shape panel = new RoundRectangle2D.Double(5, 5, WIDTH - 10, HEIGHT - 10, 8, 8);
        pen.setPaint(new GradientPaint(0, 0, new Color(0x3563BD), 100, 140, BLUE));
        pen.fill(panel);
        pen.setColor(FAINT);
        for (int row = 0; row < 9; row++) {
            for (int x = 15 + row % 2 * 7; x < 90; x += 14) {
                pen.fill(Pips.sign(Suit.DIAMONDS, x, 14 + row * 14, 12));
            }
        }
    }

    /** Draws an empty place. The stock's has an arrow for the recycle, or a cross if no pass is left. */
    void slot(Place place, boolean stockSpent) {
        pen.setColor(new Color(0, 0, 0, 40));
        pen.fill(OUTLINE);
        stroke(OUTLINE, FAINT, 1.5f);
        if (place.isFoundation()) {
            pen.fill(Pips.sign(place.suit(), 50, 70, 50));
        } else if (place.isColumn()) {
            text("K", Font.SERIF, 56, 50, 70);
        } else if (place == Place.STOCK && stockSpent) {
            Area cross = new Area(polygon(27, 53, 33, 47, 73, 87, 67, 93));
            cross.add(new Area(polygon(67, 47, 73, 53, 33, 93, 27, 87)));
            pen.fill(cross);
        } else if (place == Place.STOCK) {
            Area arrow = new Area(
                    new BasicStroke(7).createStrokedShape(new Arc2D.Double(27, 47, 46, 46, 90, 295, Arc2D.OPEN)));
            arrow.add(new Area(polygon(48, 36, 66, 47, 48, 58)));
            pen.fill(arrow);
        }
    }

    /** Draws the number of cards in the stock on its top card. */
    void count(int cards) {
        pen.setColor(PAPER);
        pen.fill(new Ellipse2D.Double(30, 50, 40, 40));
        pen.setColor(BLUE);
        text(Integer.toString(cards), Font.SANS_SERIF, 20, 50, 70);
    }

    void glow(Color colour) {
        stroke(OUTLINE, colour, 5);
    }

    /** Draws a jack, queen or king: a framed letter under a crown that grows with the rank. */
    private void court(Card card, Color ink) {
        Shape frame = new RoundRectangle2D.Double(11, 33, 78, 97, 8, 8);
        pen.setColor(card.suit().isRed() ? new Color(0xFCE9DF) : new Color(0xE4EBF7));
        pen.fill(frame);
        stroke(frame, GOLD, 1.5f);
        pen.fill(
                switch (card.rank()) {
                    case JACK -> polygon(34, 66, 38, 54, 50, 46, 62, 54, 66, 66);
                    case Card.KING ->
                        polygon(29, 66, 24, 45, 34, 55, 37, 42, 44, 54, 50, 38, 56, 54, 63, 42, 66, 55, 76, 45, 71, 66);
                    default -> polygon(33, 66, 28, 47, 41, 56, 50, 41, 59, 56, 72, 47, 67, 66);
                });
        pen.setColor(ink);
        pen.fill(Pips.sign(card.suit(), 50, 59, 10));
        pen.fill(Pips.sign(card.suit(), 21, 120, 13));
        pen.fill(Pips.sign(card.suit(), 79, 120, 13));
        text(Narration.rank(card), Font.SERIF, 50, 50, 97);
    }

    private void blank() {
        pen.setColor(new Color(0, 0, 0, 50));
        pen.fill(AffineTransform.getTranslateInstance(1, 2).createTransformedShape(OUTLINE));
        pen.setColor(PAPER);
        pen.fill(OUTLINE);
        stroke(OUTLINE, new Color(0x8A8F98), 0.8f);
    }

    private void stroke(Shape shape, Color colour, float width) {
        pen.setColor(colour);
        pen.setStroke(new BasicStroke(width));
        pen.draw(shape);
    }

    /** Draws bold text, centred on a point. */
    void text(String text, String family, int size, double x, double y) {
        Shape outline = new Font(family, Font.BOLD, size)
                .createGlyphVector(pen.getFontRenderContext(), text)
                .getOutline();
        Rectangle2D box = outline.getBounds2D();
        pen.fill(AffineTransform.getTranslateInstance(x - box.getCenterX(), y - box.getCenterY())
                .createTransformedShape(outline));
    }

    private static Shape polygon(double... corners) {
        Path2D path = new Path2D.Double();
        path.moveTo(corners[0], corners[1]);
        for (int i = 2; i < corners.length; i += 2) {
            path.lineTo(corners[i], corners[i + 1]);
        }
        path.closePath();
        return path;
    }
}
