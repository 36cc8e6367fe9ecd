module app {
    requires klondike;
}
