package klondike.play.window;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import klondike.Suit;

/** The four suit signs, and where a card has them. */
final class Pips {
    /** For each rank to ten, pairs of x and y from -1 to 1. A pip off the middle line has a mirror image. */
    private static final double[][] LAYOUTS = {
        {0, 0},
        {0, -1, 0, 1},
        {0, -1, 0, 0, 0, 1},
        {1, -1, 1, 1},
        {1, -1, 0, 0, 1, 1},
        {1, -1, 1, 0, 1, 1},
        {1, -1, 0, -0.5, 1, 0, 1, 1},
        {1, -1, 0, -0.5, 1, 0, 0, 0.5, 1, 1},
        {1, -1, 1, -0.333, 0, 0, 1, 0.333, 1, 1},
        {1, -1, 0, -0.667, 1, -0.333, 1, 0.333, 0, 0.667, 1, 1}
    };

    private static final Map<Suit, Shape> SIGNS =
            Map.of(Suit.SPADES, spade(), Suit.HEARTS, heart(), Suit.DIAMONDS, diamond(), Suit.CLUBS, club());

    private Pips() {}

    /** The sign of a suit, centred on a point. A negative height puts it upside down. */
    static Shape sign(Suit suit, double x, double y, double height) {
        return new AffineTransform(height, 0, 0, height, x, y).createTransformedShape(SIGNS.get(suit));
    }

    static List<Point2D> layout(int rank) {
        double[] pairs = LAYOUTS[rank - 1];
        List<Point2D> points = new ArrayList<>();
        for (int i = 0; i < pairs.length; i += 2) {
            points.add(new Point2D.Double(pairs[i], pairs[i + 1]));
            if (pairs[i] != 0) {
                points.add(new Point2D.Double(-pairs[i], pairs[i + 1]));
            }
        }
        return points;
    }

    private static Shape heart() {
        Path2D path = new Path2D.Double();
        path.moveTo(0, 0.5);
        path.curveTo(-0.14, 0.24, -0.48, 0.04, -0.48, -0.22);
        path.curveTo(-0.48, -0.54, -0.08, -0.58, 0, -0.24);
        path.curveTo(0.08, -0.58, 0.48, -0.54, 0.48, -0.22);
        path.curveTo(0.48, 0.04, 0.14, 0.24, 0, 0.5);
        return path;
    }

    private static Shape diamond() {
        Path2D path = new Path2D.Double();
        path.moveTo(0, -0.52);
        path.quadTo(0.17, -0.23, 0.4, 0);
        path.quadTo(0.17, 0.23, 0, 0.52);
        path.quadTo(-0.17, 0.23, -0.4, 0);
        path.quadTo(-0.17, -0.23, 0, -0.52);
        return path;
    }

    private static Shape spade() {
        Area spade = new Area(new AffineTransform(0.92, 0, 0, -0.82, 0, -0.1).createTransformedShape(heart()));
        spade.add(stem());
        return spade;
    }

    private static Shape club() {
        Area club = stem();
        club.add(new Area(new Ellipse2D.Double(-0.22, -0.5, 0.44, 0.44)));
        club.add(new Area(new Ellipse2D.Double(-0.48, -0.13, 0.44, 0.44)));
        club.add(new Area(new Ellipse2D.Double(0.04, -0.13, 0.44, 0.44)));
        club.add(new Area(new Ellipse2D.Double(-0.12, -0.14, 0.24, 0.26)));
        return club;
    }

    private static Area stem() {
        Path2D path = new Path2D.Double();
        path.moveTo(0, -0.05);
        path.quadTo(0.02, 0.38, 0.18, 0.5);
        path.lineTo(-0.18, 0.5);
        path.quadTo(-0.02, 0.38, 0, -0.05);
        return new Area(path);
    }
}
