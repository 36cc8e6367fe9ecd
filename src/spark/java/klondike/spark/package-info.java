/** The Apache Spark job. It uses only the exported packages. */
@NullMarked
package klondike.spark;

import org.jspecify.annotations.NullMarked;
