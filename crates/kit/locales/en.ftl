### Every word of the kit, in English. To add a language, copy this file to its two-letter code.
###
### *Stars* make words bold, but may not begin a continued line.
### The letters A and B stay in every language, and no word names a color.
### An attribute is another wording, used when all the conditions in its name hold: floor (people
### are the frogs), class (the kit has a class set), tents (folded counters), no-boards and no-log (that sheet is left out), a4 (on that
### paper a room is measured in meters alone), page (a problem as the kit maker says it), and text (plain
### text for speech and braille, which has numbered parts in place of sheets, and nothing to see or cut).
### The first that holds wins. A message named after a template, such as rules-aim, goes to it.
### A cell is a lily pad, or just a pad. In the floor game it is a place, a slide is a step, and a jump
### is a walk around. An attempt is a try, and a row that cannot reach the goal is a dead end.
### No message spells a row, such as AB.AB, since speech would run it together.
### A language without spaces adds the message whole-words, which lists, with commas between them, the words
### that no line may end inside.
### The layout keeps a number on the line of its word, so type a plain space between them.

activity = Frog swap
file-players = { $title }: players’ sheets ({ $kit })
    .text = { $title }: text for the players ({ $kit })
file-class-set = { $title }: class set ({ $kit })
file-host = { $title }: host key ({ $kit })
    .text = { $title }: host key as text ({ $kit })
file-projector = { $title }: projector ({ $kit })
count-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
count-teams =
    { $count ->
        [one] { $count } team
       *[other] { $count } teams
    }
footer-host = Host only
footer-sheet = Sheet { $number } of { $count }
footer-copy = Sheet { $number }
footer-team = Team { $team }
footer-page = { $number } of { $count }
footer-one-sided = Print one-sided
host-badge = Host key
continued = { $name } (continued)

# A size on the players' sheets, where 2+2 would be read as a sum. It is the variable $frogs.
size-equal =
    { $count ->
        [one] { $count } frog a side
       *[other] { $count } frogs a side
    }
size-unequal = { $a } A and { $b } B frogs
size-first = Start with { $frogs }
size-next = Then try { $frogs }

# A row is read aloud cell by cell, as in "A, A, empty, B, B". That list is the variable $row. In plain
# text the letters are small, or braille would put signs for capitals between them. A language that runs
# from right to left needs a word of its own before each letter, or the letters would run the other way.
spoken-a = A
    .text = a
spoken-b = B
    .text = b
spoken-empty = empty

# Some sheets of the players' file, as in "sheets 3, 4 and 6". It is the variable $sheets.
list-sheets =
    { $count ->
        [one] sheet { $list }
       *[other] sheets { $list }
    }
    .text = { $count ->
        [one] part { $list }
       *[other] parts { $list }
    }
list-range = { $first } to { $last }
list-more = { $most }, { $next }
list-and = { $most } and { $last }

## How to play, for a child of five with a grown-up. In the floor game it is the poster, in large type.
## Each caption stands under a picture.

rules-name = How to play
rules-story = The frogs want to change sides. Can you help them?
    .floor = Can you change sides, one frog at a time?
rules-start = Start
rules-goal = Goal
rules-way-a = *A frogs* go only this way.
    .text = A frogs go only to the right, toward the larger numbers.
    .floor = *A* goes only to larger numbers.
rules-way-b = *B frogs* go only this way.
    .text = B frogs go only to the left, toward the smaller numbers.
    .floor = *B* goes only to smaller numbers.
rules-one = Move one frog at a time to the empty lily pad.
rules-turns = A and B do not have to take turns.
rules-moves = Two ways to move
rules-slide = *Slide* to the next pad.
    .floor = *Step sideways* to the empty place.
rules-jump = *Jump* over one frog with the other letter.
    .floor = *Walk around* one frog with the other letter.
rules-stays = That frog stays where it is.
rules-after = After
rules-never = Not allowed
rules-limits = Never go back, or out of the pond.
    .floor = *Never* go back, or past the end of the row.
# Only on the poster, in place of the pictures.
rules-passing = *Never* pass two frogs at once, or one with your own letter.
rules-stuck = Stuck? That is part of the puzzle
rules-again = If no frog can move, put them all back at the start and try again.
    .floor = *Stuck?* Go back to the start and try again.

never-backwards = Never go backwards.
    .floor = Never go the wrong way.
never-same = Never jump over a frog with the same letter.
    .floor = Never pass a frog with the same letter.
never-two = Never jump over two frogs.
    .floor = Never pass two frogs at once.
never-off = Never leave the pond.
    .floor = Never go past the end of the row.

# These are read aloud in place of a picture, and are the examples of the plain text.
example-backwards = For example, take these pads: { $row }. The { $side } may not go left to the empty pad.
example-same = For example, take these pads: { $row }. The last { $side } may not jump over the other one.
example-two = For example, take these pads: { $row }. The { $side } may not jump over both of the others.
example-off = For example, an { $side } on the last pad may not go any further.
example-stuck = For example, no frog can move in this row: { $row }.
alt-slide = { $row }. A straight arrow leads { $side } to the empty pad.
    .floor = { $row }. A straight arrow leads { $side } to the empty place.
alt-jump = { $row }. An arrow leads { $side } past the other letter to the empty pad.
    .floor = { $row }. An arrow leads { $side } past the other letter to the empty place.

## Playing as a team, for a child of seven

team-name = Playing as a team
basics-players = You are one team, of 1 to 6 players.
    .floor = You are one team, with { $people } people as the frogs.
basics-time = Plan for 10 to 20 minutes.
basics-time-longer = Plan for more than 20 minutes.
basics-bring = Start with { $frogs } on { $cells } pads, and get a pencil.
    .text = Start with { $frogs } on { $cells } pads.
    .floor_no-boards = Start with { $frogs }. You need numbered places, a letter for each frog, and a pencil.
    .floor = Start with { $frogs }. You need the mats, the cards and a pencil.
basics-alike = Anyone may move any frog. Frogs with the same letter are all alike.
    .floor = A and B do not have to take turns. Frogs with the same letter are all alike.
basics-facing = Do not turn the pond.
    .floor = Read the row from the watchers’ side.

team-routine = Agree before anyone touches a frog
    .text = Agree before anyone moves a frog
    .floor = Agree before anyone walks
team-say = *Say* the move: “A jumps from 1 to 3.”
    .floor = *Say* the move: “A walks from 1 to 3.”
team-check = Before a jump, a friend *checks* that the letters are different.
    .floor = Before a frog passes another, a watcher *checks* that the letters are different.
team-move = *Move* the frog. Or point or speak, and a helper moves it.
    .floor = *Walk.* Or point or speak, and a helper carries your letter.
team-write = *Write* the whole row, with a dot for the empty pad. Young children may skip this.
    .text_no-log = Record the move in your own way. Young children may skip this.
    .text = Write or dictate the whole row. Young children may skip this.
    .floor_no-log = *Record* the move in your own way. Young children may skip this.
    .floor = *Write* the whole row, with a dot for the empty place. Young children may skip this.
    .no-log = *Record* the move in your own way. Young children may skip this.
team-blocked = No frog can move?
team-stuck = This try is *blocked.* Never slide a frog back.
    .floor = This try is *blocked.* Nobody may undo a move.
team-again = *Start again.*
team-practice = Or *practice:* copy an earlier row to the same line of a new grid, and play on from there.
    .text = Or practice: set up an earlier row, and play on from there.
    .no-log = Or *practice:* set up an earlier row, and play on from there.
team-solved = You reached the goal? You all win!
team-compare = It is not a race. To compare tries from the same start, count the moves that followed the rules.

team-again-alt = An arrow goes all the way around a frog.
team-practice-alt = A row from the middle of a blocked try is copied to a new record.
alt-say = { $row }. The A says: from 1 to 3.
alt-check = { $row }. A magnifying glass is on the B in the middle.
alt-move = { $row }. The A has moved, and the B is still there.
alt-write = A pencil writes: { $row }.

## Boards and counters

boards-name = Ponds and frogs
    .text = A pond to feel
boards-name-one = Pond and frogs
boards-name-boards = Ponds
boards-name-board = Pond
boards-name-counters = Frogs
boards-start = Start
boards-goal = Goal
boards-fold-alt = A flat frog is folded into a tent, with its two flaps tucked underneath.
boards-fold-line = fold
boards-cut-line = cut

note-cut = *Cut out* the frogs, with help. No scissors? Write A and B on scraps of paper.
    .tents = *Cut out* the frogs, with help. *Fold* each one back along the solid lines. Lay one flap on
        the other, and *tape* them together.
note-more = *Cut out* these frogs too. You need them for the longer pond.
note-small = These pieces are small. Around children, use large paper counters or written letters.

# These stand above the size of a pond.
pond-first = Play first
pond-next = Play next
strip-part = part { $part } of { $parts }
strip-tab = Tape this under pad { $before }.
alt-pads = Empty lily pads, numbered from { $first } to { $last }
alt-counter = Frog { $side }, on an arrow that points its way

way-a = A goes this way
way-b = B goes this way

ruler-metric = 100 mm
ruler-inches = 4 in
ruler-advice = Made for { $paper }. Print one-sided at 100%, with browser headers and footers off.
ruler-alt = A ruler with two bars, 100 millimeters and 4 inches long

## The floor game's plan, mats and cards

plan-name = The room from above
plan-lane = Lane for walking around
plan-frogs = The frogs stand behind the mats
plan-watchers = The watchers sit in front
plan-poster = Poster
plan-alt = From the front of the room to the back: the watchers, a row of mats numbered from the
    watchers’ left, a frog behind each mat but one, and a free lane.
plan-mats = *Lay mats 1 to { $last }* in a row, one every 70 cm (28 in), with mat 1 on the watchers’ left. The
    longest row needs { $length } m ({ $feet } ft) of floor.
    .a4 = *Lay mats 1 to { $last }* in a row, one every 70 cm, with mat 1 on the watchers’ left. The
        longest row needs { $length } m of floor.
later-mats = Add more mats only when you add more frogs.
plan-tape = *Tape* each mat down along all four edges, since loose paper can slip. You need
    { $count } m ({ $yards } yd) of masking tape.
    .a4 = *Tape* each mat down along all four edges, since loose paper can slip. You need
        { $count } m of masking tape.
plan-put-up = *Put up the poster* beside mat 1, where both the frogs and the watchers can see it.
plan-stand = *Stand* behind your mat, not on it, and face the watchers. Show them the big frog on your
    card. The arrow on your side of the card points your way.
plan-walk = *Step sideways* to the next place. To pass a frog, *walk around* it in the lane. Keep the lane
    clear, and wide enough for a wheelchair.
plan-two-rows = *If you have several rows,* lay them end to end with a wide gap, and number them the same way. Each row has
    its own watchers.

mat-name = Mat { $number }
mats-stand = Stand behind this edge of the mat, and face the watchers.
mats-alt = A leaf with a dot, which marks the place
card-name = Card for frog { $side }
card-you = You are frog { $side }
card-way-a = Go only this way, to the larger numbers.
card-way-b = Go only this way, to the smaller numbers.
cards-fold = Fold back along this line. Hold the card so that the watchers see this frog.
cards-arrow-alt = A long arrow that points your way

cell-starts = { $side } starts here
cell-starts-empty = Empty at the start
cell-ends = { $side } ends here
cell-ends-empty = Empty at the end

## Log. A grid is the place for one try.

log-name = Log: { $frogs }
    .text = Log
log-team = Team
log-attempt = Try
log-how = After each move, *write the whole row.*
    .text = After each move, dictate the next line to a helper: first its number, then the whole row.
log-dot = Draw a dot for the empty pad.
    .text = On a brailler, write one sign for each pad: a, b, or a hyphen for the empty pad.
    .floor = Draw a dot for the empty place.
log-grids = Use a new grid for each try.
    .text = Give each try a number. At its end, note whether it was solved, blocked or practice, and
        count its legal moves.
log-long = These grids are all one try.
grid-onward = Go on at line { $line }.
log-solved = solved
log-blocked = blocked
log-practice = practice
log-moves = Moves
log-alt = Numbered lines of empty boxes to write rows in. Line 0 holds the start: { $row }.
    .text = With { $frogs }, line 0 is the start: { $row }.
alt-goal = The goal: { $row }.
alt-written = The row { $row } is written as A, dot, B.

## The game to take home, which has little room. It takes its other words from the rules.

take-home-name = Game to take home
take-home-allowed = Move one frog to the empty pad
take-home-stays = That frog stays.
take-home-blocked = Stuck?
take-home-again = If no frog can move, start again.
take-home-see-tip = The upside-down tip will help.
take-home-solved = Solved it?
take-home-question = Play it again, and count your moves. Then try a longer pond, with one more frog a side.
take-home-cut = *Cut out* the frogs, with help.

# The three steps. A game of more than two frogs a side begins with a warm-up, and a smaller one is set up at once.
home-warm-up = *Warm up* on pads { $first } to { $last } only, with two As on the left and two Bs on the right.
home-set-up = Set up the frogs as *Start* shows.
home-change-sides = Help them *change sides.* A and B do not have to take turns.
    .text = Help them change sides.
home-all-frogs = Now play with all the frogs, from *Start* to *Goal.* It can be done!
home-goal = Play until they sit as *Goal* shows. It can be done!

# These are printed upside down, in a small place.
take-home-tip = *Tip:* Jump whenever you can.
home-three-counts = Moves: { $warmup } for the warm-up, { $game } for the game, { $longer } for the longer pond.
home-two-counts = Moves: { $game } for the game, { $longer } for the longer pond.
# Two headings of the plain text.
text-steps = What to do
text-spoiler = Stop here, unless you want a tip and the numbers of moves

## The exit ticket, of which two share a sheet, and the host's answers to it

ticket-name = Exit ticket
ticket-student = Name
ticket-allowed = Is each move allowed? Circle your answer.
    .text = Is each of these three moves allowed? Answer yes or no.
ticket-yes = Yes
ticket-no = No
ticket-stuck = No frog can move in this row. Why not?
ticket-tip = What tip would you give a new player?
ticket-count = How many moves will { $frogs } take? How do you know?
marking-name = Exit ticket: answers
marking-lead = Questions 1 to 3 earn one point each. Judge the idea, not the spelling. If an answer is blank or unclear, ask the
    student, and mark what they say.
marking-allowed = Is each move allowed?
marking-allowed-point = *Give the point* if all three are right.
marking-stuck = Why can no frog move?
marking-stuck-point = *Give the point* for either reason, in any words, such as “The two As are in the way” or “They can’t go
    back.” *Give none* if the answer has neither, such as “They made a mistake.”
marking-tip = A tip for a new player
marking-tip-point = *Give the point* for a true tip or pattern that helps to choose a move, such as “Always jump when you can,”
    “Think ahead” or “Make them sit A, B, A, B.”
    .floor = *Give the point* for a true tip or pattern that helps to choose a move, such as “Always walk around when you
        can,” “Think ahead” or “Make them stand A, B, A, B.”
marking-tip-none = *Give none* for a rule of the game, for “Keep trying,” or for a false tip, such as “Let A and B take turns.”
    “Never put two of a kind together” is false too, since the frogs start and end that way. It earns the point only if
    the student adds that such a pair can block the other side.
marking-count = Predict a count (no point)
marking-count-answer = With { $each } frogs a side, it takes *{ $moves } moves:* { $each } × { $each } = { $jumps } jumps, and
    { $slides } slides. Look for a reason, such as “It goes up by the next odd number.” Whoever writes { $linear } has
    added { $step } each time.
    .floor = With { $each } frogs a side, it takes *{ $moves } moves:* { $each } × { $each } = { $jumps } walk-arounds,
        and { $slides } steps. Look for a reason, such as “It goes up by the next odd number.” Whoever writes
        { $linear } has added { $step } each time.
marking-levels = Add up the points
marking-points = Points
marking-level = Level
marking-next = Ask next
held-backwards =
    { $count ->
        [one] The frog at number { $list } would have to go backwards.
       *[other] The frogs at numbers { $list } would have to go backwards.
    }
held-by-two =
    { $count ->
        [one] The frog at number { $list } would have to pass two frogs at once.
       *[other] The frogs at numbers { $list } would have to pass two frogs at once.
    }

# Each level, its points, and what to ask a student at that level.
secure-name = Got it
secure-points = 3
secure-next = “Would your tip still work with 10 frogs a side? How could you be sure?”
nearing-name = Getting there
nearing-points = 2
nearing-next = “What was your last move before you got stuck? What else could you have done?”
beginning-name = Beginning
beginning-points = 0 or 1
beginning-next = “Point to one frog. Which way does it go? What is in its way?”

## Investigation

investigation-name = Investigation
investigation-title = How many moves?
investigation-team = Team
investigation-start = Start
investigation-goal = Goal
investigation-play = Play and count
investigation-play-how = 2+2 means two A frogs and two B frogs. First guess how many moves it will take, and solve it.
    Then play your solution again, and make a mark for each move in its column.
    .text = 2+2 means two A frogs and two B frogs, with one empty pad between them. First guess how many moves
        it will take, and solve it. Then play your solution again, and count the slides, the jumps and all the moves.
investigation-predict = Predict
investigation-predict-how = Look down each column of your table. What do you expect for these sizes?
    .text = Compare your counts from size to size. What do you expect for these sizes?
investigation-graph = Draw a graph
    .text = See how it grows
investigation-graph-how = Mark a point for each size up to 5+5.
    .text = For each size up to 5+5, work out how many more moves it takes than the one before. Does the number grow
        by the same amount each time?
investigation-graph-ask = Do your points lie on a straight line? What do you notice?
investigation-graph-frogs = Frogs on each side
investigation-graph-alt = An empty grid for a graph, with the frogs on each side along the bottom, and the moves
    up the side
investigation-unequal = Try unequal sides
investigation-unequal-how = The empty pad now ends in a new place. Guess first, then play. Choose the last size yourself, with the frogs
    that you have. Does your pattern still work?
    .text = 1+2 means one A frog and two B frogs. The empty pad now ends in a new place. Guess first, then play. Choose
        one more size yourself. Does your pattern still work?
    .floor = The gap now ends in a new place. Guess first, then play. Choose the last size yourself, with the frogs that
        you have. Does your pattern still work?
investigation-explain = Explain why
investigation-rule = Write a rule that gives the number of moves for any two groups.
investigation-why = Why must it be so? Follow one frog: which frogs must it get past, and how far does it go?
investigation-alt = Empty boxes for slides, jumps and moves, for these sizes:
    .floor = Empty boxes for steps, walk-arounds and moves, for these sizes:
investigation-played-alt = Empty boxes for a guess, a tally of each kind of move, and the moves in all,
    for these sizes:
ponds-fewer = For fewer frogs, use only the first pads of your pond.
    .floor = For fewer frogs, use only the first places of the row.
ponds-more = For more frogs, draw more pads, and write A and B on scraps of paper.
    .text = For more frogs, make your pond longer.
    .floor = For more frogs, mark more places, and write A and B on paper.

tally-size = Size
tally-slides = Slides
    .floor = Steps
tally-jumps = Jumps
    .floor = Walk-arounds
tally-moves = Moves
tally-guess = Guess

answers-name = Investigation: answers
answers-lead = Call the two group sizes a and b. Every route has *a × b jumps* and *a + b slides,*
    so *ab + a + b moves.*
    .floor = Call the two group sizes a and b. Every route has *a × b walk-arounds*
        and *a + b steps,* so *ab + a + b moves.*
answers-why = Why it is so
answers-graph = *The graph* is not a straight line. It curves upward, since each size adds two more moves than the
    size before it did.
    .text = The number of moves does not grow by the same amount each time. Each size adds two more moves than the
        size before it did.
answers-why-jumps = *Jumps.* Every A has to get past every B, and the only way past is a jump. No frog goes back, so each
    pair of one A and one B makes exactly one jump. In { $size } that is { $each } × { $each } = { $jumps } jumps.
    .floor = *Walk-arounds.* Every A has to get past every B, and the only way past is to walk around. No frog goes
        back, so each pair of one A and one B does that exactly once. In { $size } that is { $each } × { $each } =
        { $jumps } walk-arounds.
answers-why-travel = *Distance.* Frogs with the same letter stay in order, so each frog goes as many pads
    as the other side has frogs, plus one. In { $size } each frog goes { $trip } pads, which makes
    { $travel } pads in all.
    .floor = *Distance.* Frogs with the same letter stay in order, so each frog goes as many places as the
        other side has frogs, plus one. In { $size } each frog goes { $trip } places, which makes
        { $travel } places in all.
answers-why-slides = *Slides.* A jump covers two pads, so the jumps cover { $jumped } of the { $travel } pads.
    The other { $slides } must be slides, as many as there are frogs. That makes { $jumps } + { $slides } =
    { $moves } moves.
    .floor = *Steps.* A walk around covers two places, so those cover { $jumped } of the { $travel } places.
        The other { $slides } must be steps, as many as there are frogs. That makes { $jumps } +
        { $slides } = { $moves } moves.
answers-why-any = *Any two groups.* Each A frog goes b + 1 pads, and each B frog goes a + 1 pads. In all,
    that is a × (b + 1) + b × (a + 1) = 2ab + a + b pads. The jumps cover 2ab of them, which leaves a + b
    slides.
    .floor = *Any two groups.* Each A frog goes b + 1 places, and each B frog goes a + 1 places. In all,
        that is a × (b + 1) + b × (a + 1) = 2ab + a + b places. The walk-arounds cover 2ab of them, which
        leaves a + b steps.
answers-pairs = One dot for each pair
answers-pairs-alt = A grid with a line for each A and a column for each B. It has { $jumps } dots.
answers-wrong = Common mistakes
answers-wrong-double = *Doubling.* Twice the moves of { $half } is { $doubled }, too few for { $whole }. Ask
    which column doubles, and which grows faster.
    .text = Doubling. Twice the moves of { $half } is { $doubled }, too few for { $whole }. Ask which
        count doubles, and which grows faster.
answers-wrong-count = *Counting one too many.* The start is a row, but it is not a move.
answers-wrong-blocked = *Counting a blocked try,* or a move backwards. Only a solved try that follows the
    rules gives the right numbers.
answers-wrong-equal = *A rule for equal sides only,* such as n × (n + 2). It is right as far as it
    goes. Ask what it says for 2+3.

## Challenges, for ages 11 and up. The questions give nothing away.

challenges-name = Challenges
challenges-team = Team
challenges-stuck = *Why do rows get stuck?* Copy some stuck rows from your own games. What do they have in common?
    Can you tell early, while there are still moves?
    .text = Why do rows get stuck? Collect some stuck rows from your own games. What do they have in common? Can
        you tell early, while there are still moves?
challenges-method = *Write a method* that a friend can follow without ever getting stuck. Let them test
    it on a longer row.
challenges-routes = *How many routes?* A route is a list of moves from the start to the goal. Find all the routes
    for 2 frogs a side, and for 3. For each, write the letters of the frogs in the order in which they move.
challenges-proof = *Prove it.* How can you be sure that there are no other routes? Look at each place where you have
    a choice.
challenges-pattern = *Who moves?* Look at the letters of your routes. What patterns do you see? Choose one, and explain why it
    must be so.
challenges-lone = *One frog against many.* 1+3 means one A frog and three B frogs. Count the routes. Use scraps of paper if
    you need more frogs. Predict the last number in the table. Why does your rule work?
    .text = One frog against many. 1+3 means one A frog and three B frogs. Count the routes, and predict the number for
        the last size. Why does your rule work?
challenges-size = Size
challenges-count = Routes
challenges-alt = Empty boxes for the number of routes, for these sizes:
challenges-rows-alt = Empty boxes to copy rows into
challenges-routes-alt = Lines of empty boxes, one line for each route

challenge-answers-name = Challenges: answers
challenge-answers-order = An order for 90 minutes
circle-minutes = *Minutes { $first } to { $last }:* { $what }
circle-play = Read the rules, and play { $list }.
circle-investigation = Do tasks 1, 2 and 5 of the investigation.
circle-method = Do challenges 1 and 2. Teams test each other’s methods.
circle-proof = Do challenges 3 and 4.
circle-patterns = Each team chooses challenge 5 or 6.
circle-share = Each team presents one finding. Whatever is left can go home.
challenge-answers-stuck = Why rows get stuck
challenge-answers-stuck-nudge = *Nudge:* “Which frogs can never move again? When did they come together?”
challenge-answers-stuck-why = “Two B frogs stand together, with an A just to their left and the empty pad somewhere to their
    right. That A cannot jump two frogs, and the B frogs have no room to part. So those three never move again.” The
    same holds with A and B, and left and right, swapped. Both moves out of the third trap lead to one of these two.
    .floor = “Two B frogs stand together, with an A just to their left and the empty place somewhere to their right.
        That A cannot pass two frogs, and the B frogs have no room to part. So those three never move again.” The same
        holds with A and B, and left and right, swapped. Both moves out of the third trap lead to one of these two.
challenge-answers-stuck-early = To tell early, look for the three traps in “{ help-name }”. Of the { $rows }
    rows that { $size } can reach, { $blocked } are blocked, and { $lost } are dead ends in which some frogs
    can still move. A row can be a dead end after only { $earliest } moves.
challenge-answers-method = A method
challenge-answers-method-nudge = *Nudge:* “When you had a choice, which move worked? Is that always so?”
challenge-answers-method-how = Open with either side. Then *jump if you can.* If you cannot, slide. If both sides can slide,
    slide the side that moved last.
    .floor = Open with either side. Then *walk around if you can.* If you cannot, step. If both sides can step, the side
        that moved last steps.
challenge-answers-method-why = Students may notice that where the sides meet, the frogs stand A, B, A, B, so that there is
    always just one frog to pass. Accept any wording that a friend can follow. Answer 4 shows that every method that
    works makes these same moves.
challenge-answers-pattern = Who moves
challenge-answers-pattern-nudge = *Nudge:* “Count how often each letter comes in a row. Then read your list from the other end.”
challenge-answers-pattern-what = The sides move in runs, as the table under 3 shows. With equal sides, the runs grow by one
    until a whole side moves. That happens three times, and then the runs shrink by one. With unequal sides, such as
    { $unequal }, the pattern is different.
challenge-answers-pattern-ends = *A route that opens with A ends with A,* if the sides are equal. “Play it backwards with
    the letters swapped, which is a route too. If ours ended with B, the new route would open with A. Only one route
    does, so it would be ours. But then its middle row or move would stay the same when A and B are swapped, and that
    is impossible.”
challenge-answers-pattern-why = *So the list reads the same backwards.* “Play the route backwards in a mirror. That is a
    route too, with the letters in reverse order. It opens with A, and only one route does, so it is ours.” In
    { $unequal } the list ends with B, and the mirror shows the other route.
challenge-answers-runs = Who moves, if A opens
challenge-answers-routes = How many routes
challenge-answers-routes-nudge = *Nudge:* “At which moves did you have a choice?”
challenge-answers-routes-count = With two or more frogs on each side, *there are two routes,* one for each side that
    opens. The table lists the one that A opens. With equal sides, swap the letters to get the other.
challenge-answers-proof = Why there are no others
challenge-answers-proof-nudge = *Nudge:* “At each choice, take the other move. What do you see in the row then?”
challenge-answers-proof-choice = With two or more frogs a side, each choice after the opening has at most one good move, so
    there are at most two routes. The traps are counted in the order of “{ help-name }”.
challenge-answers-proof-jump = “Each side has at most one move. If both can jump, the row holds the third trap. If one
    can jump and the other slide, the slide makes one of the first two traps, so we must jump.”
    .floor = “Each side has at most one move. If both can walk around, the row holds the third trap. If one can walk
        around and the other step, the step makes one of the first two traps, so we must walk around.”
challenge-answers-proof-slides = “If both can slide, one side has just jumped. Say it was an A. Since an A can still slide, it came
    from a pair of A frogs side by side. No B has passed that pair before, since the two could close up again only by making the first trap. So the B
    that it jumped over leads its side, and another B waits further right. If the leading B slides now, look at the frog
    beyond the A that jumped. If it is a B, we have the third trap, and if an A, the first. So A must slide.”
    .floor = “If both can step, one side has just walked around. Say it was an A. Since an A can still step, it came
        from a pair of A frogs side by side. No B
        has passed that pair before, since the two could close up again only by making the first trap. So the B that it
        passed leads its side, and another B waits further right. If the leading B steps now, look at the frog beyond the
        A that walked. If it is a B, we have the third trap, and if an A, the first. So A must step.”
challenge-answers-proof-checked = This does not show that the two routes reach the goal. Students can check that by playing, for
    one size at a time. Our search has checked every size up to { $most }+{ $most }.
challenge-answers-proof-trap = This move makes a trap:
challenge-answers-lone = One frog against many
challenge-answers-lone-nudge = *Nudge:* “Make the first few moves. Where have you seen that row before?”
challenge-answers-lone-why = These are the Fibonacci numbers: each is the sum of the two before it. “After either opening, the
    next few good moves are forced. If A opens, one B gets home, and what is left is the start with one B fewer. If B opens,
    two get home, and it is the start with two fewer. So add the routes of those two.”
challenge-answers-size = Size
challenge-answers-count = Routes
lone-smaller = If { $side } opens, { $size } after move { $moves } is like { $smaller }: { $routes } routes.

## The lesson plan, which should fit one page. The messages named stage-… are joined into the lines of its timetable.
## The lesson for older students is the one with the investigation.

lesson-name = Lesson plan
lesson-minutes = Minutes
stage-minutes = Minutes { $span }
lesson-what = What happens
lesson-pages = Projector

lead-younger = This lesson is for *ages 6 and up,* and takes { $minutes } minutes.
lead-older = This lesson is for *ages 9 and up,* and takes { $minutes } minutes.

stage-act = *Act it out.* Two children with an A sit on chairs 1 and 2, and two with a B on chairs 4 and 5. Say this, and then
    stop:
    .floor = *Act it out.* Two children with an A stand at places 1 and 2, and two with a B at places 4 and 5. Say this,
        and then stop:
act-goal = “The frogs want to change sides. A goes only toward chair 5, and B only toward chair 1.”
    .floor = “The frogs want to change sides. A goes only toward place 5, and B only toward place 1.”
act-slide = To the A on chair 2: “Move to the empty chair. That is a *slide.*”
    .floor = To the A at place 2: “Move sideways to the empty place. That is a *step.*”
act-jump = To the B on chair 4: “Walk around the A, to the empty chair. That is a *jump.*”
    .floor = To the B at place 4: “*Walk around* the A, to the empty place.”
act-never = “Pass only one frog at a time. It must have the other letter.”
act-team = “A and B do not have to take turns. If nobody can move, start again.”
stage-show = *Show the rules.* The class votes on each move of “Is this allowed?”
    .text = Read out the rules, and let the class try each example.
stage-roles = *Give out the roles.* One says and makes the move, one checks it, and one writes. A pair shares the roles.
    .floor = *Choose* the first frogs. One watcher says each move, one checks it, and one writes.
stage-roles-younger = *Give out the roles.* One says the move, one checks it, and one moves the frog. A pair shares the roles.
    .floor = { stage-roles.floor }
stage-others = The others look for better moves.
stage-guess = Have the class guess how many moves it will take.
stage-investigation = Begin the players’ investigation ({ $sheets }) together, with one frog a side. The teams fill in the
    rest of task 1 as they solve those sizes.
stage-play = *Play { $size }.* Teams change roles after each try.
    .floor = *Play { $size }.*
stage-play-unwritten = *Play { $size }* without writing. Teams change roles after each try.
stage-warm-up = Warm up with one game of { $size }, which cannot get stuck.
stage-long = This size takes a long time, so they do not have to finish it.
stage-write = *Write it down.* Show on the board how to write two moves. The teams play again, and whoever checks also writes
    the log.
    .text_no-log = { stage-write.no-log }
    .text = Record it. The teams play again, and whoever checks also keeps the log.
    .no-log = *Count the moves.* The teams play again, and whoever checks also counts.
stage-extension = A team that is done may try { $size }.
stage-next = *Go on to { $size }* as each team is ready. Expect several tries.
    .floor = *Go on to { $size }.*
stage-again = *Play again* with new roles, until each player can lead.
    .floor = *Play again.* The groups that were blocked have another try as the frogs.
stage-grow = *Add a frog* to each side, since { $size } cannot get stuck.
turns-groups =
    { $minutes ->
        [one] With { $people } people at a row, { $groups } groups of { $frogs } are the frogs for { $minutes } minute each.
       *[other] With { $people } people at a row, { $groups } groups of { $frogs } are the frogs for { $minutes } minutes each.
    }
turns-twice = Some go twice.
stage-talk = *Talk it over* with the projector’s questions. Listen for: “That frog could not get past the other two.”
    .text = Talk it over. Ask: “When did you know that you were stuck? What did you change the next time?” Listen for:
        “That frog could not get past the other two.”
stage-guesses = Then check the guesses.
stage-results = Then collect the counts on the board, and ask how they grow.
    .text = Then collect the counts, and ask how they grow.
stage-moves = { $size } takes *{ $moves } moves.*
stage-counts = { $size } takes *{ $moves } moves* ({ $slides } slides and { $jumps } jumps).
    .floor = { $size } takes *{ $moves } moves* ({ $slides } steps and { $jumps } walk-arounds).
stage-tidy = *Clean up.* Choose a team with a solution for the last step. Collect the other teams’ sheets and frogs.
    .text = Clean up. Choose a team with a solution for the last step. Collect the other teams’ ponds and frogs.
    .floor = *Clean up.* Collect the sheets, but keep one solution.
stage-ticket = *Exit ticket.* Each student answers alone.
stage-ticket-aloud = *Exit ticket.* Read each question aloud. Children may draw on the back, or tell you their answers.
    .text = Exit ticket. Read each question aloud. Children may tell you their answers.
stage-finale = *Act out a solution.* The chosen team dictates its solution of { $size }, and children make the moves on { $cells } chairs. If no
    team has one, read from “{ routes-name }”.
    .floor = *Act out a solution.* A watcher dictates the moves for { $size }, and the frogs make them. If nobody has solved
        it, read from “{ routes-name }”.
stage-take-home = Give everyone the game to take home ({ $sheets }).

lengths-younger = *If you have only 20 minutes,* act it out, play { $size } without writing, and talk it over.
lengths-older = Tasks 2 to 5 of the investigation fill a second lesson. *If you have only 45 minutes,* stop before the talk,
    and open the second lesson with it.

# Only these two may be left out of a language, or name another curriculum.
standards-younger = *Standards:* Common Core MP1 (persevering with a problem) and MP3 (arguing a case). In England, the aims of
    reasoning mathematically and solving problems.
standards-older = *Standards:* Common Core MP1, MP3, MP7 and MP8. In England, reasoning and problem solving, and from Year 6
    algebra, simple formulas and a linear sequence (the slides).
    .floor = *Standards:* Common Core MP1, MP3, MP7 and MP8. In England, reasoning and problem solving, and from Year 6
        algebra, simple formulas and a linear sequence (the steps).

## The projector's pages, which have little room. Each has a short name for its footer, and most take
## their other words from the rules.

projector-name = Projector
projector-aim = Start and goal
projector-slide = The slide
    .floor = The step
projector-jump = The jump
    .floor = Walking around
projector-before = Before
projector-way-a = *A frogs* go only this way.
projector-way-b = *B frogs* go only this way.
projector-question = Is this allowed?
projector-question-name = Two moves
projector-answer = The answers
projector-unknown = ?
projector-yes = Yes
projector-no = No
projector-routine = Say and check
projector-writing = Move, then write
    .no-log = Move, then record
projector-say = *Say* which frog moves, and where to.
projector-check = Before a jump, *check* that the letters differ.
    .floor = Before a frog passes another, *check* that their letters differ.
projector-move = *Move* the frog.
    .floor = *Walk* to the empty place.
projector-write = *Write* the whole row.
    .no-log = *Record* the move.
projector-again = *Start again* with a new try.
projector-practice = Or *practice* from an earlier row.
projector-blocked = Blocked
projector-onward = Two ways to go on
projector-remind-slide = *Slide*
    .floor = *Step*
projector-remind-jump = *Jump* over the other letter
    .floor = *Walk around* the other letter
projector-remind-back = *Never* go back
projector-closing = Let’s talk
projector-closing-name = Questions
projector-closing-stuck = When did you know that you were stuck?
projector-closing-again = What did you change the next time?
projector-closing-choice = Which move was the hardest to choose?
projector-results = What did you count?
projector-results-name = Our results
projector-results-alt = Empty boxes for the class’s counts, for these sizes:
alt-asked = { $row }. The { $side } wants to go from pad { $from } to pad { $to }.
    .floor = { $row }. The { $side } wants to go from place { $from } to place { $to }.
answer-allowed = It jumps over one frog with the other letter.
    .floor = It passes one frog with the other letter.

## The first sheet of the key. Other sheets refer to it by its name, since it may run on.

help-name = When a team is stuck
help-lead = Help only when asked, and keep this key out of sight. Read the row with pad 1 on your left.
    .text = Help only when asked, and keep this key to yourself. Read the row with pad 1 on your left.
    .floor = Help only when asked, and keep this key out of sight. Read the row from where the watchers
        sit.
help-traps = Look for a trap
help-traps-how = A row with a trap cannot reach the goal. If you see one, ask its question, then go to step 4.
help-hint = No trap? Give a hint
help-hint-how = “Can you keep the frogs A, B, A, B where the two sides meet?”
help-method = Still stuck? Say the next move
help-jump = *Jump* if a frog can.
    .floor = *Walk around* if a frog can.
help-say = Say, for example, “A jumps from 1 to 3.”
    .floor = Say, for example, “A walks from 1 to 3.”
help-slide = If no frog can jump, *slide.*
    .floor = If no frog can walk around, *step.*
help-both = If both sides can slide, take *the side that moved last.* If nobody knows, try either.
    .floor = If both sides can step, take *the side that moved last.* If nobody knows, try either.
help-no-move = *Never say a move that makes a trap.* If every move makes one, go on to step 4.
foul-unseen = After a broken rule that nobody saw, a hint can lead nowhere.
foul-look-up = For { $list }, check the row in “Look up a row”.
help-back = Go back to before the trouble
help-with-log = *With a log,* find the first trap or broken rule. The team practices from the row before it.
    .no-log = *With a record,* find the first trap or broken rule. The team practices from the row before it.
help-without-log = *Without a log,* the team starts again.
    .no-log = *Without a record,* the team starts again.
help-fouls = *A rule is broken* if a frog goes back, passes its own letter, or passes two frogs. Ask: “Which way does this frog go?
    Which frogs may it pass?”
help-slips = *A copying mistake* breaks no rule. Go by the frogs, and have the team correct what it wrote.
win-fair = *A fair win* takes { $list }.
win-moves = *{ $moves } moves* at { $size }
win-again = Ask the team to play its solution again.

trap-right-heading = *A, A, B* side by side, anywhere to the *right* of the empty pad
    .floor = *A, A, B* side by side, anywhere to the *right* of the empty place
trap-right-ask = “How will this B get past those two frogs?”
trap-left-heading = *A, B, B* side by side, anywhere to the *left* of the empty pad
    .floor = *A, B, B* side by side, anywhere to the *left* of the empty place
trap-left-ask = “How will this A get past those two frogs?”
trap-around-heading = *A, B, empty, A, B* all side by side
trap-around-ask = “Which moves are there? What happens after each?”
alt-trap = For example: { $row }.
alt-choice = { $row }. An arrow leads from each frog to the middle.

## Running the activity. Each message under a topic is one item of a checklist.

running-name = Running the activity
running-lead = The players make every move themselves, and check each other. Keep this key to yourself.
running-index = Sheets of this key

topic-prepare = Get ready
prepare-print = *Print* { $sheets } of the players’ file, one-sided and at 100%.
    .text = Give out { $sheets } of the players’ text, on a device or in braille.
prepare-first = A first game needs only { $sheets }.
prepare-class = Each team needs its own set. Tell the kit maker how many players you have, and it puts every copy into one
    file.
    .text = Each team needs the text and a pond of its own.
prepare-class-set = *Print the class set* once, one-sided and at 100%. Its { $count } sheets are enough for { $players }
    players.
prepare-packs = Put one pack on each table. Each sheet names its team in the footer.
    .floor = Each row gets one pack. Each sheet names its team in the footer.
prepare-logs = *Print spare logs,* since most teams need several tries.
    .text = For the log, provide a brailler, or a helper who takes dictation.
prepare-log = For { $size }, each team needs { $count } copies of { $sheets }.
prepare-paper = Put out *blank paper,* on which the players can record their moves.
    .text = Give the players a way to record their moves.
prepare-half-tickets = *Exit tickets:* print { $sheets } once for every two students, and cut it in half.
    .class = *Exit tickets:* take the copies of { $sheets } from the end of the pile, and cut them in half.
prepare-tickets = *Exit tickets:* each student needs a copy of { $sheets }.
    .class = *Exit tickets:* take the copies of { $sheets } from the end of the pile.
prepare-take-home = *To take home:* each player needs a copy of { $sheets }.
    .class = *To take home:* take the copies of { $sheets } from the end of the pile.
prepare-cut = *Cut* along the dashed lines on { $sheets } of the players’ file.
    .class = *Cut* along the dashed lines on { $sheets } of each pack, several at a time. If you are short
        of time, give each team scissors.
prepare-frogs = Frogs are easier to pick up if you print them on cardstock, or glue them to it.
    .tents = Fold each frog, and tape its flaps together.
prepare-tape = *Tape* the parts of each long pond together by their tabs.
prepare-floor = *Set up the room* as { $sheets } of the players’ file shows.
    .class = *Set up the room* as { $sheets } of each pack shows.
prepare-mats = *Tape down* the mats ({ $sheets }) with masking tape.
prepare-later-mats = Keep { $sheets } back until you add more frogs.
prepare-cards = *Fold* the cards ({ $sheets }), and give one to each frog.
prepare-own = Give each team a row of numbered pads, and frogs marked A and B.
    .floor_a4 = Mark a numbered place for each frog and one more, one every 70 cm. Give each frog a
        large A or B to hold.
    .floor = Mark a numbered place for each frog and one more, one every 70 cm (28 in). Give each frog a
        large A or B to hold.
prepare-room = Keep a lane clear behind the frogs, wide enough for a wheelchair. Nobody leaps over
    anybody.
prepare-pencil = Put out *pencils.*
seat-usual = *Make teams of three.*
    .floor = *Make teams* of about 15, with a row for each.
seat-teams = *Make { $list }.*
seat-teams-of =
    { $count ->
        [one] { $count } team of { $size }
       *[other] { $count } teams of { $size }
    }
seat-side = Seat the players on *one side of the table,* since whoever sits opposite sees the pond upside down.
prepare-front = *At the front,* number five chairs from the class’s left, and write A, A, B, B on four pieces of paper. Open
    the projector’s file.
    .text = At the front, number five chairs from the class’s left. Let the children who act say their letter and where
        they go.
    .floor = *To act it out,* you need five numbered places, and A, A, B, B on four pieces of paper. Open the
        projector’s file.

topic-open = Introduce the game
open-smallest = *Set up* the start of { $size }, which is { $frogs }.
open-easier = Beginners may first try 2+2, on five pads that you draw.
    .text = Beginners may first try 2+2, on five pads.
    .floor = Beginners may first try 2+2, on five places.
open-with-rules = *Read the rules* with the players ({ $sheets }). Show one slide and one jump.
    .text = Read the rules with the players ({ $sheets }). Let each player feel the row, and guide a hand
        through one slide and one jump.
    .floor = *Put up the poster* ({ $sheets }) at the end of the row, and read it aloud. Show one step and one
        walk around.
open-without-rules = *Explain the rules.* The frogs must change sides. A goes only to larger numbers, and B
    only to smaller ones. A frog slides to the empty pad, or jumps to it over one frog with the other
    letter.
    .floor = *Explain the rules.* The frogs must change sides. A goes only to larger numbers, and B only to
        smaller ones. A frog steps sideways to the empty place, or walks to it around one frog with the
        other letter.
open-roles = *Give out three roles,* and change them after each try. One player says and makes the move, one checks it, and
    one writes.
    .floor = *Give the watchers roles.* One says each move aloud, one checks it, and one writes. The others
        each advise a frog, and are the frogs in the next try.
open-numbers = A smaller team shares the roles. In a larger one, the others look for better moves.
    .floor = If you have too few people, put a letter on a chair, and have a helper move it.

topic-play = While they play
play-blocked = *Getting stuck* is part of the puzzle. Ask: “Where did you have a choice? What else could you have done?”
play-hints = *Give hints only when asked,* and one move at a time. See “{ help-name }”.
play-early = *If a team is done early,* ask: “Can you do it again? Can the other side begin?”
play-cards = Cut out the hint cards, and hand over one at a time.
    .text = The last parts of this key have a hint for each row that can still reach the goal.
play-largest = Work up to { $size } only after explaining that the rules stay the same.
play-investigation = Hand out the investigation ({ $sheets }) to players aged 9 and up. They guess before they play.
play-challenges = Offer the challenges ({ $sheets }) to players aged 11 and up.
play-tickets = Keep the last five minutes for the exit tickets, which each player answers alone.

topic-support = Support a player
support-helper = A player may point or dictate while a helper moves and writes.
    .floor = A player may stay seated, and point or dictate while a helper carries their letter.
support-pieces = Around children, use large paper counters or written letters, not small objects. Help
    them with cutting.
    .text = Around children, use large pieces, not small objects.
support-text = For a blind player, the kit maker can also save this kit as text, for speech or braille.

topic-debrief = Talk it over
debrief-stuck = “When did you know that you were stuck? What did you change the next time?”
debrief-team = “Who could see the whole row? How did you agree on a move?”

## A drop-in table. Its steps stand in place of the checklist, in the key of the take-home sheet.

drop-in-name = At a drop-in table
visit-print = *Print* { $sheets } once for each visitor whom you expect, and a few more.
visit-sign = *Stand up* “{ rules-name }” ({ $sheets }) as your sign. Enlarge it on a copier if you can.
visit-tape = *Cut out* the frogs of a few copies, and tape those ponds to the table.
visit-show = *Show* each visitor one slide and one jump, and let them try.
visit-leave = *Give* everyone an uncut sheet when they leave, whether they have solved it or not.

## Routes. A move stands on one line beside its row, so keep it as short as the English.

routes-name = Routes for { $size }
routes-how = To find a team on a route, match both its row and the number of the line in its log.
    .no-log = To find a team on a route, match both its row and the number of moves that it has made.
routes-verified = Both routes below were verified against the rules.
routes-line = Line
routes-row = Their row
routes-say = Say next

count-two = There are two routes, of { $moves } moves each.
count-more = There are { $routes } routes, of { $moves } moves each. A team may be right without being on one of
    these two, as long as its row has no trap.
opening-heading = If { $side } moves first

move-slide = { $side } slides { $from } to { $to }
    .floor = { $side } steps { $from } to { $to }
move-jump = { $side } jumps { $from } to { $to }
    .floor = { $side } walks { $from } to { $to }
move-short = { $side } { $from } to { $to }

standing-solved = solved
    .text = That is the goal
standing-lost = dead end
standing-blocked = blocked

## Look up a row. Its three column heads have little room, and so have the short move and the standings.

any-row-name = Look up a row: { $size }
any-row-how = Find the empty pad, then the row. “Line” is how many moves it takes to get there.
    .floor = Find the empty place, then the row. “Line” is how many moves it takes to get there.
any-row-dead = A *dead end* cannot reach the goal, and a *blocked* row has no move left.
any-row-wrong = If the row is *not listed,* or the team has it on *another line,* there was a broken rule or a copying mistake.
    In all these cases, go to step 4 of “{ help-name }”.
any-row-row = Row
any-row-line = Line
any-row-next = Next
gap-heading = Pad { $cell } is empty
    .floor = Place { $cell } is empty
alt-entry = { $row }. Line { $line }: { $say }.

## Hint cards

hint-cards-name = Hint cards for { $size }
    .text = Hints for { $size }
hint-cards-how = Cut along the dashed lines. Hand over only the card that shows the team’s row. If no card
    shows it, see “{ help-name }”.
    .text = Find the team’s row, and say only its move. If the row is not here, see “{ help-name }”.
hint-label = { $size } · line { $line }

## Only in plain text. A line that does not end as a sentence gets a full stop.

text-players = This text is for the players.
text-host = This text is for the host only. It gives the puzzle away.
text-rows = The frogs sit on a row of lily pads. Each row is read pad by pad, starting at pad 1. Each pad is
    A, B or empty.
text-contents = Contents
text-part = Part { $number }: { $name }
text-item = { $name }: { $what }.
text-example = For example, these pads: { $before }. After the move they are: { $after }.
text-sizes = The sizes are { $list }.
text-line = Line { $line }: { $row }. { $say }.
text-row = The row is then
text-pads = The pads are
text-minutes = Minutes { $first } to { $last }. { $what }

feel-row = Take a row of compartments, such as two egg cartons end to end, or a line of cups. Each compartment is a lily
    pad. Cover the ones that you do not need.
feel-pieces = For the frogs, take two kinds of pieces that feel different, and that cannot roll or turn in a compartment. Toy
    bricks for A and blocks of sponge for B work well.
feel-way = Give each frog a nose that you can feel, such as a lump of clay. Point the A frogs to the right
    and the B frogs to the left. Each frog goes only where its nose points.
feel-mark = Number each pad on its near edge, with a braille label or with bumps of glue: one bump for pad 1, two for pad 2, and
    so on. Keep pad 1 on your left.
feel-small = Around children, use large pieces, not small objects.
feel-cells = Use { $cells } pads.
prepare-feel = Make a pond to feel, as { $sheets } of the players’ text says.

## Problems with the options. Each is one line, and has a hint that says what to do. On the page it is
## whole sentences that name no flag, and $label is the label of its field.

problem-unknown-option = there is no option "{ $value }"
    .page = { page-unknown-setting }
problem-unknown-option-hint = the options are { $known }
problem-empty = --{ $option } is empty
    .page = Nothing is chosen under “{ $label }”. Choose something there.
problem-empty-hint = give it a value, or leave it out
problem-twice = --{ $option } is given twice, with different values
    .page = The link gives two different values for “{ $label }”. Choose one.
problem-twice-hint = keep only one of them
problem-unknown = "{ $value }" is not a known value for --{ $option }
    .page = The link asks for “{ $value }” under “{ $label }”, and there is no such choice. Choose
        another.
problem-unknown-hint = choose from { $known }
problem-misspelled = "{ $value }" is not a known value for --{ $option }
    .page = { problem-unknown.page }
problem-misspelled-hint = did you mean { $nearest }? Choose from { $known }
problem-paper = there is no kit for the paper "{ $value }"
    .page = There is no kit for the paper “{ $value }”. Choose A4 or Letter. For a larger game, choose
        larger lily pads, or enlarge the sheets on a copier.
problem-paper-hint = choose a4 or letter; for a larger game, give a larger --cell, or enlarge the sheets on a
    copier
problem-size = "{ $value }" is not a size
    .page = “{ $value }” is not a number of frogs. Uncheck it, and choose from 1 to { $most }.
problem-size-hint = use whole numbers from 1 to { $most }, as in 3, or 2+5 for unequal sides
problem-size-range = size "{ $value }" is out of range
    .page = A side has from 1 to { $most } frogs. Uncheck “{ $value }”.
problem-size-range-hint = each side has from 1 to { $most } counters
problem-size-spaces = size "{ $value }" is ambiguous: a space could mean a comma or a plus
    .page = “{ $value }” could mean several sizes, or one with unequal sides. Uncheck it, and choose
        what you meant.
problem-size-spaces-hint = write 2,3 for two sizes, or 2+3 for one size with unequal sides
problem-size-dash = size "{ $value }" is ambiguous: it could mean several sizes, or one
    .page = { problem-size-spaces.page }
problem-size-dash-hint = write { $list } for several sizes, or { $size } for one size with unequal sides
problem-one-size = "{ $value }" is more than one size, and a route has only one
problem-one-size-hint = give one size, such as 3 or 2+5
problem-many-sizes = { $count } sizes are too many: a kit holds up to { $most }
    .page = A kit holds up to { $most } sizes, and { $count } are checked. Uncheck some.
problem-many-sizes-hint = leave some out, or make two kits
problem-many-sheets = a file of this kit would have { $count } sheets, and the limit is { $most }
    .page = One file would have { $count } sheets, and the limit is { $most }. Choose fewer or smaller
        sizes, or uncheck “{ choice-sheets-hint-cards }”.
problem-many-sheets-hint = choose fewer or smaller sizes, or leave out hint-cards
problem-nothing-for-players = --sheets leaves the players nothing, since hint cards and the lesson plan
    go in the host key
    .page = Hint cards and the lesson plan go in the host key, so the players would get nothing. Check
        another box under “{ $label }”.
problem-nothing-for-players-hint = add rules, boards, log, investigation, challenges or take-home
problem-ticket-alone = the exit ticket asks about a game, and --sheets has nothing to play it with
    .page = The exit ticket asks about a game, and the players would have nothing to play it with. Check another
        box under “{ $label }”.
problem-ticket-alone-hint = add other sheets, as in rules,boards,log,exit-ticket
problem-take-home-floor = take-home is a game for a table, and does not go with --edition floor
    .page = “{ choice-sheets-take-home }” is for a table, and does not go with the floor game. Uncheck it, or choose
        “{ choice-edition-table }” under “{ option-edition }”.
problem-take-home-floor-hint = leave take-home out of --sheets, and make it as a kit of its own
problem-take-home-size = take-home has room for { $most } frogs in all, and every --size has more
    .page = “{ choice-sheets-take-home }” has room for { $most } frogs in all, and every size that is checked has
        more. Uncheck it, or check { $each } frogs a side too.
problem-take-home-size-hint = add a size that fits, such as { $each }
notice-one-size = only { $size } is in this kit, since take-home has the only pond
    .page = Only { $size } is in this kit, since “{ choice-sheets-take-home }” has the only pond. For the other sizes, check
        “{ choice-sheets-boards }”.
notice-one-size-hint = for the other sizes, add boards to --sheets
problem-no-lesson = this kit has no file for the projector, since --sheets leaves out the lesson
    .page = Only a kit with a lesson has a file for the projector. Check “{ choice-sheets-lesson }” under
        “{ $label }”.
problem-no-lesson-hint = add lesson to --sheets, as in rules,boards,log,lesson
problem-count = "{ $value }" is not a number of players for --{ $option }
    .page = “{ $value }” is not a number of players. Type a whole number, 1 or more.
problem-count-hint = give a whole number, 1 or more
problem-many-players = --players is more than { $most }
    .page = A class set is for { $most } players at most. Type a smaller number.
problem-many-players-hint = give the number of players in one class
problem-large-team = --team-size is more than { $most }, the most players that a team of this edition can have
    .page = A team can have { $most } players at most here. Type a smaller number under “{ $label }”.
problem-large-team-hint = give a number from 1 to { $most }, or leave it out
problem-long-class-set = the class set would have { $count } sheets, and the limit is { $most }
    .page = The class set would have { $count } sheets, and the limit is { $most }. With these sheets and teams, one set serves
        up to { $players } players. Make the teams larger, or print a smaller set several times.
problem-long-class-set-hint = one set serves up to --players { $players }; print that several times, give a larger --team-size, or
    choose fewer sizes or sheets
problem-no-players = a class set needs the number of players, and --players is not given
    .page = This needs the number of players. Type it under “{ option-players }”.
problem-no-players-hint = add the number of players, as in --players 28
problem-no-teams = --team-size changes nothing, since each player gets the take-home sheet
    .page = Each player gets the game to take home, so there are no teams.
problem-no-teams-hint = leave out --team-size, or add boards to --sheets
problem-class-format = --{ $option } is for the class set, which is always a PDF
problem-class-format-hint = leave out --format, or leave out --{ $option }
problem-text = --{ $option } means nothing in plain text
problem-text-hint = leave out --{ $option }, or choose another --format
problem-traditional = "{ $value }" is Traditional Chinese, and the kit has only Simplified
    .page = The link asks for Traditional Chinese, and the kit has only Simplified. Choose a language
        under “{ $label }”.
problem-traditional-hint = for Simplified Chinese, give --lang zh
problem-cell = "{ $value }" is not a length for --cell
    .page = “{ $value }” is not a length. Under “{ $label }”, type one such as 40 mm, 4 cm or 1.5 in.
problem-cell-hint = give a length from { $least } to { $most } mm, such as 40, 4cm or 1.5in
problem-cell-fraction = --cell "{ $value }" is ambiguous: a space may be missing before the fraction
    .page = In “{ $value }”, a space may be missing before the fraction. Type a length such as 1 1/4 in or
        1.25 in.
problem-cell-fraction-hint = write it as in 1 1/4in or 1.25in
problem-cell-range = --cell "{ $value }" is out of range
    .page = A lily pad must be { $least } to { $most } mm, so “{ $value }” will not work. Type a
        length such as 40 mm, 4 cm or 1.5 in.
problem-cell-range-hint = give a length from { $least } to { $most } mm, such as 40, 4cm or 1.5in
problem-floor = { $choice } does not go with --edition floor, whose mats and cards are whole sheets
    .page = The floor game does not use this: its mats and cards are whole sheets.
problem-floor-hint = leave out { $choice }, or choose another edition
problem-no-boards = { $choice } changes the boards and counters, which --sheets leaves out
    .page = This is used only with “{ choice-sheets-boards }”.
problem-no-boards-hint = leave out { $choice }, or add boards to --sheets
problem-large-print-cell = --cell is too small for --edition large-print, whose cells are { $least } mm
    .page = In large print a lily pad measures { $least } mm or more. Type a larger length under
        “{ $label }”, or leave it empty.
problem-large-print-cell-hint = give { $least } mm or more, or leave out --cell
problem-large-print-size = --edition large-print goes up to { $most } a side: a longer row does not fit a
    line at 18 pt
    .page = Large print goes up to { $most } frogs a side, since a longer row does not fit a line.
        Uncheck the larger sizes, or choose “{ choice-edition-table }” under “{ option-edition }”.
problem-large-print-size-hint = choose a smaller --size, or the table edition with a larger --cell
problem-title-long = --title is longer than { $most } characters
    .page = Your title is longer than { $most } characters. Shorten it.
problem-title-long-hint = shorten it
problem-title-control = --title holds the control character { $character }
    .page = Your title holds a tab, a line break or another invisible mark. Type it again by hand.
problem-title-control-hint = type it again on one line, without tabs or invisible marks
problem-title-glyph = --title holds { $character }, which no bundled font has
    .page = The sheets cannot print “{ $glyph }”. They can print Latin, Greek, Cyrillic, Devanagari and
        Arabic letters, and Simplified Chinese. Write your title with those.
problem-title-glyph-hint = write it in Latin, Greek, Cyrillic, Devanagari or Arabic letters, or in Simplified
    Chinese, and without emoji
problem-title-accents = --title has an accent without a letter, or more than { $most } on one
    .page = Your title has an accent without a letter, or too many on one letter. Take those accents
        out.
problem-title-accents-hint = leave those accents out
problem-title-room = --title is too long for { $document ->
        [projector] the projector
       *[players] the sheet “{ $sheet }”
    }
    .page = Your title is too long for { $document ->
            [projector] the projector
           *[players] the sheet “{ $sheet }”
        }. Shorten it by { $count ->
            [one] { $count } character
           *[other] { $count } characters
        }.
problem-title-room-hint = shorten it by { $count ->
        [one] { $count } character
       *[other] { $count } characters
    }
problem-title-encoding = --title holds a letter that was lost on the way, shown as U+FFFD
    .page = A letter of your title was lost on the way here. Type it again.
problem-title-encoding-hint = type it again, and send it as UTF-8

## What people type into an option. Each is a list, with a comma and a space between its words. Letter case
## and accents do not matter, and every language's words are read whatever the language of the sheets.

# As in "2, 3 and 4", "3 against 3" and "2 to 4".
typed-and = and, &
typed-against = v, vs, vs., versus, against
typed-to = to
typed-mm = mm, mms, millimeter, millimeters, millimetre, millimetres
typed-cm = cm, cms, centimeter, centimeters, centimetre, centimetres
typed-inch = in, ins, inch, inches
typed-a4 = A4
typed-letter = Letter, US Letter
# Words that may stand beside the name of a paper.
typed-paper = paper, size

## What the tests look for, as regular expressions. The first three must be in the key, and on no sheet of
## the players'. No sheet names a color.

never-say-trap = trap
never-say-routes = (two|one) route
never-say-moves = (8|15|24|eight|fifteen) moves
never-say-color = colou?r|green|yellow|red|blue|black|white|dark|light

## The kit maker's page. Stars do nothing here.

# Its first letter says which script the language is written in.
language-name = English
# Other names by which --lang knows it, with a comma and a space between them.
language-other-names = English

page-title = Kit maker
page-lead = Two groups of frogs must change sides, and no frog may go backwards. It is a paper puzzle
    for one team of 1 to 6 players.
page-starts = Start from
page-options = More options
page-update = Show these sheets
page-unequal = Unequal sides:
page-unequal-typed = Unequal sides, such as 2+5:
page-add-size = Add
page-needs-script = More options and pictures of the sheets need JavaScript.
page-print = Print the players’ sheets
page-print-class = Print the class set
page-print-master = Print only one of each sheet
page-print-advice = Choose the paper that is in your printer. A PDF opens. Print it one-sided at 100% (“actual size”), with browser headers and
    footers off.
page-print-key = Print the host key
page-save = Save
page-save-players = Save the players’ sheets
page-save-class = Save the class set
page-save-master = Save one of each sheet
page-class-preview = The class set has every copy. The pictures below show each sheet once.
page-save-key = Save the host key
page-key-advice = It gives the puzzle away. Print opens it on this screen, and Save may too, so switch off
    any projector first.
page-show-key = Show the key
page-hide-key = Hide the key
page-players = For the players
page-host = For the host only
page-projector = For the projector
page-present = Show full screen
page-save-projector = Save the projector’s file
page-projector-advice = It gives nothing away. Click or use the arrow keys to turn the page.
page-lesson-plan = The lesson plan is in the host key.
page-pages = { $count } pages
page-count =
    { $count ->
        [one] { $count } sheet
       *[other] { $count } sheets
    }
page-sheet = Preview of sheet { $number } of { $count }: { $name }. The PDF has its text.
page-previous = Previous sheet
page-next = Next sheet
page-close = Close
page-making = Making your sheets…
page-loading = Getting ready for kits of your own…
page-private = Your sheets are made on this device, and your title is sent to nobody.
page-licenses = Licenses
page-not-for-print = The kit maker’s page is only a preview, and would print at the wrong size. Go back to the kit
    maker, and choose “Print the players’ sheets”.


page-text = For a blind player
page-text-about = The same kit as plain text, for a screen reader or braille. It says how to make a pond
    to feel.
page-text-floor = The floor game has no text of its own, so this text describes the game at a table.
page-text-players = Save the players’ text
page-text-key = Save the host key as text

page-share = Copy link
page-link = Link to this kit
page-copied = The link is copied. It opens this kit, on this paper and in this language.
page-not-copied = Copy the link from this box. It opens this kit, on this paper and in this language.
page-local = It works only on this computer. To pass the kit on, save the files and send those.

page-nothing = Nothing to print
page-fix = There is nothing to print until this is fixed:
page-go-on = Go on without this
page-again = Try again
page-unknown-setting = The link has a setting called “{ $value }”, which the kit maker does not know.
page-plus = In a link, a plus has to be written as %2B.
page-long-address = The link is too long. If your title is very long, shorten it.
page-no-route = There is nothing at this address. Choose a kit on this page.
page-busy = The kit maker is busy. Try again in a moment.
page-failed = These sheets could not be made, which is our fault. Try a shorter title or other
    options.
page-no-answer = The kit maker did not answer, so the preview is out of date. Check that it is still
    running, then try again.
page-no-download = A part of the kit maker could not be downloaded. Check your connection, and try
    again.
page-not-loaded = A part of this page could not be downloaded, so it cannot show the sheets as you choose. Check
    your connection, and reload the page. You can still print the kit that is chosen here.
page-old-browser = This browser is too old to show the sheets as you choose. You can still print the kit that
    is chosen here.
page-no-webassembly = This browser cannot make a kit of your own, since it is old or has WebAssembly
    switched off. Try another browser.
page-crash = The kit maker stopped while it made these sheets. This device may lack the memory: try
    fewer or smaller sizes.
page-ready-made = These kits are ready-made, and need none of that:

start-usual = The usual kit
start-usual-about = Three sizes, from easy to hard
start-first = First time
start-first-about = The two easier sizes
start-one-sheet = One sheet
start-one-sheet-about = The whole game on one page, to take home or for a drop-in table
start-young-class = A class, ages 6 to 8
start-young-class-about = A lesson, projector pages and exit tickets
start-class = A class, ages 9 and up
start-class-about = A longer lesson, with an investigation
start-circle = A math circle
start-circle-about = Patterns and proofs, for ages 11 and up
start-large-print = Large print
start-large-print-about = Large type, and counters to grip
start-floor = Floor game
start-floor-about = People are the frogs

option-size = Frogs on each side
option-size-about = Pick up to six sizes. Each gets its own pond.
option-paper = Paper
option-sheets = Sheets
option-edition = Edition
option-counters = Counters
option-cell = Size of a lily pad
option-cell-about = For toys or blocks of your own: from 25 to 90 mm, such as 40 mm, 4 cm or 1.5 in.
option-ink = Ink
option-players = How many players?
option-players-about = Type the number, and you get every copy in one file.
option-team-size = Players in a team
option-team-size-floor = Players at a row of mats
option-title = Your own title
option-title-about = It appears at the top of the rules and of the game to take home. Up to 80 characters.
option-title-unused = Only “{ choice-sheets-rules }”, “{ choice-sheets-take-home }” and “{ choice-sheets-lesson }” show a title.
option-lang = Language

choice-paper-a4 = A4
choice-paper-letter = Letter
choice-sheets-rules = Rules
choice-sheets-rules-about = How to play, in pictures, and how to play as a team.
choice-sheets-boards = Ponds and frogs
choice-sheets-boards-about = A pond for each size, and frogs to cut out. The floor game has mats and cards.
choice-sheets-log = Log
choice-sheets-log-about = Grids in which a team writes down its moves.
choice-sheets-investigation = Investigation
choice-sheets-investigation-about = Teams count the moves and find a rule for them. For ages 9 and up.
choice-sheets-challenges = Challenges
choice-sheets-challenges-about = Six harder questions, with proofs. For ages 11 and up.
choice-sheets-exit-ticket = Exit ticket
choice-sheets-exit-ticket-about = A few questions for each student at the end. The key says how to mark them.
choice-sheets-take-home = Game to take home
choice-sheets-take-home-about = The rules, a pond and the frogs on one sheet, for each player.
choice-sheets-lesson = Lesson plan and projector
choice-sheets-lesson-about = A timetable for you, in the key, and pages to show to the room.
choice-sheets-hint-cards = Hint cards
choice-sheets-hint-cards-about = One move on each card, to hand to a team that is stuck. They are in the key.
choice-edition-table = Table
choice-edition-large-print = Large print
choice-edition-floor = Floor game
choice-counters-flat = Flat
choice-counters-standing = Standing
choice-ink-full = Full
choice-ink-low = Outlines only

## What the kit maker answers to a program, when it has no file to give.

problem-busy = the kit maker is busy
problem-busy-hint = try again in a moment
problem-long-address = the address is longer than { $value } bytes
problem-long-address-hint = shorten it, or start again from the front page
problem-no-route = there is nothing at this address
problem-no-route-hint = start again from the front page
problem-failed = the sheets could not be made: { $value }
problem-failed-hint = try a shorter title or other options, and report this as a bug
plus-hint = in a link, a plus arrives as a space: write it as %2B
