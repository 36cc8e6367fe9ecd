package klondike.study.report;

import java.util.List;
import java.util.Locale;

/** An SVG drawing whose points are fractions of the plotting area: 0 to 1 from the left, and from the bottom. */
final class Plot {
    private static final int LEFT = 46;
    private static final int RIGHT = 24;
    private static final int TOP = 26;
    private static final int BOTTOM = 40;

    record Point(double x, double y) {}

    private final StringBuilder svg = new StringBuilder();
    private final int width;
    private final int height;

    Plot(String title, int width, int height) {
        this.width = width;
        this.height = height;
        add("<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s\">", width, height, HtmlTemplate.escape(title));
    }

    /** A horizontal line across the plot, with its label on the left. */
    void gridLine(double y, String label) {
        line("rule", new Point(0, y), new Point(1, y));
        add(
                "<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%s</text>",
                LEFT - 6, pixelY(y) + 4, HtmlTemplate.escape(label));
    }

    /** Centred text, {@code below} pixels under a point. */
    void label(Point at, int below, String text) {
        add(
                "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"middle\">%s</text>",
                pixelX(at.x), pixelY(at.y) + below, HtmlTemplate.escape(text));
    }

    /** Text that starts just above a point and to its right. */
    void caption(Point at, String text) {
        add("<text x=\"%.1f\" y=\"%.1f\">%s</text>", pixelX(at.x) + 4, pixelY(at.y) - 5, HtmlTemplate.escape(text));
    }

    void line(String style, Point... points) {
        shape("polyline", style, List.of(points));
    }

    void bar(String style, double left, double right, double bottom, double top) {
        shape(
                "polygon",
                style,
                List.of(
                        new Point(left, bottom),
                        new Point(left, top),
                        new Point(right, top),
                        new Point(right, bottom)));
    }

    void shape(String element, String style, List<Point> points) {
        add("<%s class=\"%s\" points=\"", element, style);
        points.forEach(point -> add("%.1f,%.1f ", pixelX(point.x), pixelY(point.y)));
        add("\"/>\n");
    }

    /** One entry of the legend along the top, counted from the right. The CSS class is also its label. */
    void legend(int index, String style) {
        int x = width - RIGHT - 100 * (index + 1);
        add(
                "<rect class=\"%s\" x=\"%d\" y=\"2\" width=\"10\" height=\"10\"/><text x=\"%d\" y=\"11\">%s</text>",
                style, x, x + 14, style);
    }

    private double pixelX(double x) {
        return LEFT + x * (width - LEFT - RIGHT);
    }

    /** A point outside the plot is drawn on its edge. */
    private double pixelY(double y) {
        return height - BOTTOM - Math.max(0, Math.min(1, y)) * (height - TOP - BOTTOM);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values));
    }

    @Override
    public String toString() {
        return svg + "</svg>";
    }
}
