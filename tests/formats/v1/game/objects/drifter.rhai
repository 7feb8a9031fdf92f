// groundspeed script 1
about("Drifts one way, and then back.");
size(8, 8);
number("pace", 0, 4, 1, "How fast it drifts.");
flag("turns", true, "Whether it comes back.");
choice("mood", ["calm", "cross"], "Whether it hurts.");
const LEG = 20;
let steps = 0;

fn update() {
    me.steps += 1;
    me.x += if me.turns && me.steps % (2 * LEG) >= LEG { -me.pace } else { me.pace };
    if me.mood == "cross" {
        me.enemy();
    }
}

fn draw() {
    me.sprite("drifter", "blink");
}
