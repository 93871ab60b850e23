### Every word of the kit, in English. To add a language, copy this file to its two-letter code.
###
### *Stars* make words bold, but may not begin a continued line.
### The letters A and B stay in every language, and no word names a color.
### An attribute is another wording, used when all the conditions in its name hold: floor (people
### are the frogs), tents (folded counters), no-boards and no-log (that sheet is left out).
### The first that holds wins. A message named after a template, such as rules-aim, goes to it.

activity = Frog swap
file-players = { $title }
file-host = { $title }: host key
footer-host = Host only
footer-sheet = Sheet { $number } of { $count }
host-badge = Host key
continued = { $name } (continued)

## Rules

rules-name = Rules
rules-players = 1 to 6 players, one team
    .floor = One team. People: { $people }
rules-time = 10 to 20 minutes
rules-bring = You need { $cells } cells, { $frogs } frogs and a pencil
    .floor_no-boards = You need markers, letters and a pencil
    .floor = You need mats, cards and a pencil
rules-aim = Swap the two groups of frogs
    .floor = You are the frogs. Swap ends!
rules-start = Start
rules-goal = Goal
rules-way-a = *A* moves only to larger numbers.
    .floor = *A* walks only to larger numbers.
rules-way-b = *B* moves only to smaller numbers.
    .floor = *B* walks only to smaller numbers.
rules-moves = Move one frog at a time
    .floor = One frog moves at a time
rules-slide = *Slide* one cell forward, into the empty cell.
    .floor = *Step* one place forward, into the empty place.
rules-jump = *Jump* over one frog with the other letter, into the empty cell.
    .floor = *Walk around* one frog with the other letter, into the empty place.
rules-fair = Either side may move next: there are no turns, and nobody owns a side. No frog is
    captured. Frogs with the same letter are alike.
    .floor = Either side may move next. Nobody leaps, and nobody is out. Frogs with the same letter are
        alike.
rules-routine = Agree before you move
rules-say = *Say* the move: from where to where?
    .floor = *Say* from where to where.
rules-check = *Check* each jump: someone else reads the middle frog’s letter.
    .floor = *Check:* someone else looks at the frog in the middle.
rules-move = *Move* the frog. You may point or speak while a helper moves it.
    .floor = *Walk,* or stay seated and point while a helper carries your letter.
rules-write = *Write* the whole row in the log, in pencil, with a dot for the empty cell.
    .floor_no-log = *Record* the move in your own way.
    .floor = *Write* the whole row in the log, with a dot for the empty place.
    .no-log = *Record* the move in pencil, in a way that you make up.
rules-facing = Keep the row facing the same way.
    .floor = Always read the row from one side.
rules-blocked = Blocked?
rules-blocked-means = No frog can move, but you are not at the goal. *Start again,* or go back to a row
    in your log and *practice* from there. Never slide a frog back.
    .floor = Nobody can move, and it is not the goal. *Start again,* or *practice* from an earlier
        row. Never step back.
    .no-log = No frog can move, but you are not at the goal. *Start again,* or go back to a row in
        your record and *practice* from there. Never slide a frog back.
rules-compare = How far did we get?
rules-compare-how = Solved attempts tie. Otherwise, more legal moves is further. Speed does not count.
    .floor = Solved attempts tie. Otherwise, more legal moves is further. No rush!

never-backwards = *Never* backwards
never-same = *Never* over the same letter
    .floor = *Never* around the same letter
never-two = *Never* over two frogs
    .floor = *Never* around two frogs
never-off = *Never* off the row

people-for-size = { $people } for { $size }

alt-slide = The cells { $cells }. A straight arrow leads { $side } into the empty cell.
alt-jump = The cells { $cells }. An arrow leads { $side } past the other letter into the empty cell.
alt-forbidden = The cells { $cells }. The arrow from { $side } is crossed out.

## Boards and counters

boards-name =
    { $count ->
        [one] Board and counters
       *[other] Boards and counters
    }
boards-cut = *Cut* along the dashed lines, with help.
boards-scraps = No scissors? Write A and B on scraps of paper.
boards-small-pieces = These pieces are small. Around children, use large paper counters or written
    letters instead.
boards-set-up = Put each frog on a cell where its letter starts, facing its way.
boards-fold = *Fold* back on each solid line, so that both frogs are outside. Overlap the two blank
    flaps as its base. Tape makes it firmer.
boards-fold-alt = A flat counter is folded into a tent, with its two flaps tucked underneath.
boards-fold-line = fold
boards-cut-line = cut

strip-whole = Board { $size }
strip-part = Board { $size }, part { $part } of { $parts }
strip-tab = Tape under cell { $before }
alt-strip = Cells { $first } to { $last } of the board for { $size }, which starts as { $row }
alt-counter = Frog { $side }, on an arrow that points its way

way-a = A goes this way
way-b = B goes this way

cell-starts = { $side } starts
cell-starts-empty = starts empty
cell-ends = { $side } ends
cell-ends-empty = ends empty

ruler-metric = 100 mm
ruler-inches = 4 in
ruler-advice = Print at 100%, with browser headers and footers off.
ruler-alt = A ruler with two bars, 100 millimeters and 4 inches long

## The floor game's mats and cards

mat-name = Mat { $number }
card-name = Card for frog { $side }
cards-hold = Stand behind your place, and hold this card so that its arrow points the way you walk.

## Log

log-name = Log for { $size }
log-team = Team
log-attempt = Attempt
log-how = Write each new row. To practice, copy a row to the same line of a fresh column.
log-solved = solved
log-blocked = blocked
log-practice = practice
log-moves = Legal moves
log-alt = Numbered lines of empty boxes, one box for each cell. Line 0 holds the start, { $row }

## Investigation

investigation-name = How many moves?
investigation-team = Team
investigation-play = Play and count
investigation-play-how = Solve each size, and tally each kind of move. 2+2 means two A frogs and two
    B frogs, with one empty cell between them. No board? Draw the cells.
investigation-predict = Predict
investigation-predict-how = Look down each column. What would you count for these sizes?
investigation-unequal = Try unequal sides
investigation-unequal-how = 1+2 starts as A.BB, on four cells. Guess first, then play. Choose the
    last size yourself. Does your pattern still work?
investigation-explain = Explain why
investigation-rule = Write a rule that gives the number of moves for any two groups.
investigation-why = Why must it be so? Follow one frog: whom does it pass, and how far does it go?
investigation-alt = Empty boxes for slides, jumps and moves, for these sizes:

tally-size = Size
tally-slides = Slides
    .floor = Steps
tally-jumps = Jumps
    .floor = Walk-arounds
tally-moves = Moves

answers-name = Investigation: answers
answers-lead = Call the two group sizes a and b. Every route has *a × b jumps* and *a + b slides,*
    so *ab + a + b moves.*
    .floor = Call the two group sizes a and b. Every route has *a × b walk-arounds* (jumps)
        and *a + b steps* (slides), so *ab + a + b moves.*
answers-why = Why it is so
answers-why-jumps = *Jumps.* Every A has to get past every B, and the only way past is a jump. So each
    pair makes exactly one jump. In { $size } that is { $each } × { $each } = { $jumps } jumps.
answers-why-travel = *Distance.* Frogs with the same letter stay in order, so each frog moves as many
    cells as the other side has frogs, plus one. In { $size } each moves { $trip } cells, which makes
    { $travel } in all.
answers-why-slides = *Slides.* A jump covers two cells, so the jumps cover { $jumped } of the { $travel }.
    The other { $slides } must be slides: as many as there are frogs. { $jumps } + { $slides } =
    { $moves } moves.
answers-pairs = One dot for each pair
answers-pairs-alt = A grid with a line for each A and a column for each B. It has { $jumps } dots.
answers-wrong = The usual wrong turns
answers-wrong-double = *Doubling.* Twice the moves of { $half } is { $doubled }, too few for { $whole }. Ask
    which column doubles, and which grows faster.
answers-wrong-count = *One too many.* The start is a row, but not a move. Count from line 0.
answers-wrong-blocked = *Counting a blocked attempt,* or a move backwards. Only a solved, legal attempt
    gives the right numbers.
answers-wrong-equal = *A rule for equal sides only,* such as n × (n + 2). It is right as far as it
    goes. Ask what it says for 2+3.

## Running the activity

running-name = Running the activity
running-lead = This is a manual activity: the players make every move, and they check each other.
    Keep this key to yourself, since it gives the puzzle away.
running-compare = Compare attempts from the same start
running-compare-how = Solved attempts tie. Otherwise, more legal moves is further. Practice and speed do
    not count.
running-team = Team
running-outcome = Solved or blocked
running-moves = Legal moves
running-last-line = Last line on the route
running-alt = An empty table for eight teams: solved or blocked, legal moves, and last line on the route

topic-prepare = Prepare
prepare-table = *For one table,* print the players’ file once, one-sided, at 100%. Add a pencil.
    .floor = *For one group,* print the players’ file once, one-sided. Add a pencil.
prepare-pieces = Cut out the boards and counters, and tape any tabs.
    .floor_no-boards = Mark a numbered place for each cell, and give each frog a large A or B to hold.
    .floor = There is nothing to cut. Lay the mats in order, and give each frog a card.
    .no-boards = Each table needs a row of numbered cells, and counters marked A and B.
    .tents = Cut out the boards and counters, tape any tabs, and fold the counters.
prepare-class = *For a class,* print a set for each table (five sets for 30 players), and two spare
    logs for each set.
    .floor_no-log = *For a class,* take turns at one row, and bring blank paper for records.
    .floor = *For a class,* take turns at one row, and print a spare log for each group.
    .no-log = *For a class,* print a set for each table (five sets for 30 players). Add blank paper for
        their own records.

topic-space = Make space
space-room = Allow about 70 cm (28 in) of floor for each place, and a clear lane beside the row, wide
    enough for a wheelchair. Nobody leaps over anybody: a jump is a walk around.
space-fix = Loose paper can slip. Tape each mat down along all four edges, and have players stand
    behind their mat, not on it.

topic-open = Open
open-with-rules = Lay out the start. Go through the rules sheet, and show one slide and one jump.
    .floor = Put up the sheets of the poster side by side. Line up the start, go through the
        poster, and show one step and one walk around.
open-without-rules = Lay out the start and say the goal: the sides swap ends. A goes only to larger
    numbers, B only to smaller ones. Slide into the empty cell, or jump into it over one frog of
    the other side.
    .floor = Line up the start and say the goal: the sides swap ends. A goes only to larger numbers,
        B only to smaller ones. Step into the empty place, or walk into it around one frog of the
        other side.
open-smallest = Start with { $size }, on { $cells } cells.
    .floor = Start with { $size }, on { $cells } places.
open-easier = Beginners may first try 2+2, on five cells that you draw.
    .floor = Beginners may first try 2+2, on five places.
open-largest = Work up to { $size } only after explaining that the same rules hold.
open-investigation = Hand out the investigation once a team has solved a size.

topic-roles = Pass the roles round
roles-four = One player *says* the move, one *checks* it, one *moves* and one *writes.* Swap after each
    attempt.
    .floor = Any frog may *say* a move. Someone else *checks* it before that frog walks, and one
        person *writes.* Swap after each attempt.
roles-numbers = With 1 to 3 players, double up. With 5 or 6, one reads the row back and one looks for
    other moves.
    .floor = With too few people, a chair can hold a letter.

topic-support = Support a player
support-helper = A player may point or dictate while a helper moves and writes.
    .floor = A player may stay seated, and point or dictate while a helper carries their letter.
support-pieces = Around children, use large paper counters or written letters, not small objects. Help
    with cutting.

topic-blocked = When a team is blocked
blocked-ways = Let them check that neither side can move. They restore the exact start for a new
    attempt, or go back to a row in their log for practice. Nobody slides back to rescue an attempt.
    .floor = Let them check that neither side can move. They line up the exact start for a new
        attempt, or an earlier row for practice. Nobody steps back to rescue an attempt.
    .no-log = Let them check that neither side can move. They restore the exact start for a new
        attempt, or an earlier row for practice. Nobody slides back to rescue an attempt.

topic-hints = Give hints
hints-one = Only when asked, and one move at a time. Find their row in this key. Or look for one of the
    three traps, and ask its question instead.
hints-cards = Cut out the hint cards, and hand over one at a time.

topic-watchers = Roles for those who watch
watchers-jobs = A *caller* repeats each move aloud, a *referee* checks the frog in the middle, and
    a *writer* keeps the record. The rest advise one frog each, and are the next frogs.

topic-debrief = Talk it over
debrief-stuck = When did you first know that you were stuck? Which move led there? What did you do
    differently next time?
debrief-team = Who could see the whole row? How did you agree on a move? Whose idea was not heard at
    first?

## Routes

routes-name = Routes for { $size }
routes-rescue = *Quick rescue:* lay the team’s log beside the route. Find the last line that matches.
    They restart, or practice from there. If they ask, say the move on that line.
    .no-log = *Quick rescue:* follow the team’s record down the route. Find the last line that matches.
        They restart, or practice from there. If they ask, say the move on that line.
routes-verified = Both were replayed through the rules before printing.
routes-line = Line
routes-row = Their row
routes-say = Say next

count-two = There are two routes, of { $moves } moves each.
count-more = There are { $routes } routes, of { $moves } moves each, so a team off these two may still be
    right: it is lost only if its row has one of the three traps.
opening-heading = If { $side } moves first

move-slide = { $side } slides { $from } to { $to }
    .floor = { $side } steps { $from } to { $to }
move-jump = { $side } jumps { $from } to { $to }
    .floor = { $side } walks around, { $from } to { $to }
move-short = { $side } { $from } to { $to }

standing-solved = solved
standing-lost = lost
standing-blocked = blocked

## Any row

any-row-name = Any row of { $size }
any-row-how = Find the empty cell, then the row. The number is the line of the log on which it must stand.
    .no-log = Find the empty cell, then the row. The number is its line: the moves made since the start.
gap-heading = Cell { $cell } empty

case-move = *A move?* The goal is still in reach. Give that move if they ask.
case-dead = *Lost or blocked?* The goal is out of reach. A lost row still has moves, and a blocked
    one has none. Go back along the log to the last row that has a move here.
    .no-log = *Lost or blocked?* The goal is out of reach. A lost row still has moves, and a blocked one
        has none. Go back along their record to the last row that has a move here.
case-missing = *Not listed?* The row is lost or blocked, or a rule was broken. Go back along the log to
    the last row that is listed.
    .no-log = *Not listed?* The row is lost or blocked, or a rule was broken. Go back along their
        record to the last row that is listed.
case-broken-or-missing = *Wrong line, or not listed?* A rule was broken. Look for it together.
case-broken = *Wrong line?* A rule was broken. Look for it together.

## Traps

traps-name = The three traps
traps-lead = At any size, a row reached by legal moves is lost or blocked exactly when it has one of these.
    With none of them, the goal is still in reach. Read from cell 1, with the numbers rising to the
    right.
traps-shape = Look for
traps-example = For example
traps-any = A cell with … stands for any number of frogs, or none.
traps-then = If they ask for more, go back to the last row without a trap, and try another move.

trap-right-heading = AAB anywhere right of the empty cell
trap-right-why = It need not touch the empty cell. That B can never get past the two As.
trap-right-ask = *Ask:* “How will this B get past those two?”
trap-right-alt = The empty cell, then any frogs or none, then AAB
trap-left-heading = ABB anywhere left of the empty cell
trap-left-why = It need not touch the empty cell. That A can never get past the two Bs.
trap-left-ask = *Ask:* “How will this A get past those two?”
trap-left-alt = ABB, then any frogs or none, then the empty cell
trap-around-heading = AB.AB around the empty cell
trap-around-why = It looks harmless, but either jump makes one of the other two traps.
trap-around-ask = *Ask:* “Which moves are there? What will each leave behind?”
trap-around-alt = AB.AB

## Hint cards

hint-cards-name = Hint cards for { $size }
hint-cards-how = Cut along the dashed lines. Find the card that shows the team’s row, and hand over
    only that one. If none does, go back to their last row that has a card.
hint-label = { $size } · { $side } first · hint { $number }

## Problems with the options. Each is one line, and has a hint that says what to do.

problem-unknown-option = there is no option "{ $value }"
problem-unknown-option-hint = the options are { $known }
problem-empty = --{ $option } is empty
problem-empty-hint = give it a value, or leave it out
problem-twice = --{ $option } is given twice, with different values
problem-twice-hint = keep only one of them
problem-unknown = "{ $value }" is not a known value for --{ $option }
problem-unknown-hint = choose from { $known }
problem-misspelled = "{ $value }" is not a known value for --{ $option }
problem-misspelled-hint = did you mean { $nearest }? Choose from { $known }
problem-size = "{ $value }" is not a size
problem-size-hint = use whole numbers from 1 to { $most }, as in 3, or 2+5 for unequal sides
problem-size-range = size "{ $value }" is out of range
problem-size-range-hint = each side has from 1 to { $most } counters
problem-size-spaces = size "{ $value }" is ambiguous: a space could mean a comma or a plus
problem-size-spaces-hint = write 2,3 for two sizes, or 2+3 for one size with unequal sides
problem-size-dash = size "{ $value }" is ambiguous: it could mean several sizes, or one
problem-size-dash-hint = write { $list } for several sizes, or { $size } for one size with unequal sides
problem-one-size = "{ $value }" is more than one size, and a route has only one
problem-one-size-hint = give one size, such as 3 or 2+5
problem-many-sizes = { $count } sizes are too many: a kit holds up to { $most }
problem-many-sizes-hint = leave some out, or make two kits
problem-many-sheets = a file of this kit would have { $count } sheets, and the limit is { $most }
problem-many-sheets-hint = choose fewer or smaller sizes, or leave out hint-cards
problem-nothing-for-players = --sheets leaves the players nothing, since hint cards go in the host key
problem-nothing-for-players-hint = add rules, boards, log or investigation
problem-cell = "{ $value }" is not a length for --cell
problem-cell-hint = give a length from { $least } to { $most } mm, such as 40, 4cm or 1.5in
problem-cell-range = --cell "{ $value }" is out of range
problem-cell-range-hint = give a length from { $least } to { $most } mm, such as 40, 4cm or 1.5in
problem-floor = { $choice } does not go with --edition floor, whose mats and cards are whole sheets
problem-floor-hint = leave out { $choice }, or choose another edition
problem-no-boards = { $choice } changes the boards and counters, which --sheets leaves out
problem-no-boards-hint = leave out { $choice }, or add boards to --sheets
problem-large-print-cell = --cell is too small for --edition large-print, whose cells are { $least } mm
problem-large-print-cell-hint = give { $least } mm or more, or leave out --cell
problem-large-print-size = --edition large-print goes up to { $most } a side: a longer row does not fit a
    line at 18 pt
problem-large-print-size-hint = choose a smaller --size, or the table edition with a larger --cell
problem-title-long = --title is longer than { $most } characters
problem-title-long-hint = shorten it
problem-title-control = --title holds the control character { $character }
problem-title-control-hint = type it again on one line, without tabs or invisible marks
problem-title-glyph = --title holds { $character }, which no bundled font has
problem-title-glyph-hint = leave it out; Latin, Greek and Cyrillic letters print
problem-title-accents = --title has an accent without a letter, or more than { $most } on one
problem-title-accents-hint = leave those accents out
problem-title-room = --title has letters too wide or too tall for its place on the rules sheet
problem-title-room-hint = shorten it
problem-title-encoding = --title holds a letter that was lost on the way, shown as U+FFFD
problem-title-encoding-hint = type it again, and send it as UTF-8

## The kit maker's page. Stars do nothing here.

language-name = English
language-in-english = English

page-title = Kit maker
page-lead = Two groups of frogs must swap ends, and nobody goes backwards. A paper puzzle for one team
    of 1 to 6 players.
page-starts = Start from
page-options = More options
page-update = Show these sheets
page-print = Print the players’ sheets
page-print-advice = A PDF opens. Print it one-sided at 100% (“actual size”), with browser headers and
    footers off.
page-print-key = Print the host key
page-key-advice = The key gives the puzzle away, so it stays hidden until you ask.
page-show-key = Show the key
page-hide-key = Hide the key
page-players = For the players
page-host = For the host only
page-count =
    { $count ->
        [one] { $count } sheet
       *[other] { $count } sheets
    }
page-sheet = Preview of sheet { $number } of { $count }: { $name }. The PDF has its text.
page-fix = There is nothing to print until this is put right:
page-not-for-print = This page is only a preview, and would print at the wrong size. Go back to it and
    choose “Print the players’ sheets”.
page-no-answer = The kit maker did not answer, so the preview is out of date. Check that it is still
    running, then try again.
page-plus-hint = in a link, a plus arrives as a space: write it as %2B

start-usual = The usual kit
start-usual-about = Three sizes, from easy to hard
start-first = First time
start-first-about = The two easier sizes
start-class = A class
start-class-about = With a math investigation and hint cards
start-large-print = Large print
start-large-print-about = Large type, and counters to grip
start-floor = Floor game
start-floor-about = People are the frogs

option-size = Frogs on each side
option-size-about = From 1 to 12. Write 2,3 for two sizes, or 2+5 for unequal sides.
option-paper = Paper
option-sheets = Sheets
option-sheets-about = Hint cards go in the host key.
option-edition = Edition
option-counters = Counters
option-cell = Size of a cell
option-cell-about = For toys or blocks of your own: from 25 to 90 mm, such as 40, 4cm or 1.5in.
option-ink = Ink
option-title = Your own title
option-title-about = It heads the rules sheet. Up to 80 characters.
option-lang = Language

choice-paper-a4 = A4
choice-paper-letter = Letter
choice-sheets-rules = Rules
choice-sheets-boards = Boards and counters
choice-sheets-log = Log
choice-sheets-investigation = Investigation
choice-sheets-hint-cards = Hint cards
choice-edition-table = Table
choice-edition-large-print = Large print
choice-edition-floor = Floor game
choice-counters-flat = Flat
choice-counters-standing = Standing
choice-ink-full = Full
choice-ink-low = Outlines only

## What the kit maker answers when it has no page or file to give.

problem-busy = the kit maker is busy
problem-busy-hint = try again in a moment
problem-long-address = the address is longer than { $most } bytes
problem-long-address-hint = shorten it, or start again from the front page
problem-no-route = there is nothing at this address
problem-no-route-hint = start again from the front page
problem-failed = the sheets could not be made: { $cause }
problem-failed-hint = try a shorter title or other options, and report this as a bug
