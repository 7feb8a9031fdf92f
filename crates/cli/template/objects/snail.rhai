// This file's name is its class in Tiled. Save it while you play to see what a change does.
about("Crawls to and fro, and shoots at a player in front of it.");
size(32, 28);

// What can be set for each snail in Tiled. A speed of 256 is one pixel a frame.
number("speed", 0, 1024, 96, "How fast it crawls.");
flag("armed", true, "Whether it shoots.");

// What each snail remembers: the frames until it can shoot again.
let reload = 0;

// This runs 60 times a second.
fn update() {
    me.enemy();
    if !me.walk(me.speed) {
        me.turn();
    }
    if me.reload > 0 {
        me.reload -= 1;
    } else if me.armed && me.sees_player(128) {
        me.shoot(14, -8, 384, 0);
        me.reload = 120;
    }
}

// The pictures are in sprites/snail.png, and sprites/snail.json names the animations.
fn draw() {
    me.sprite("snail", "crawl");
}
