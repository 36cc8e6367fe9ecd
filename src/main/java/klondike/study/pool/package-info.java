/** Parallel work whose results keep their order. Not exported. */
package klondike.study.pool;
