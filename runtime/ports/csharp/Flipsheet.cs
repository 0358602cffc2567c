// Flipsheet's player for .NET Standard 2.0 and Unity. Only loading, constructors and errors allocate.
//
//     var hero = new Player(Atlas.Parse(File.ReadAllText("hero.json")), "run");
//     foreach (ClipEvent e in hero.Advance(seconds))
//         if (e.Name == "footstep") PlaySound();
//     foreach (Quad quad in hero.Place(x, y).Quads()) Draw(quad);
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Flipsheet
{
    #region Geometry

    /// <summary>A position or a distance in pixels, y down.</summary>
    public readonly struct Vec2
    {
        public Vec2(float x, float y) { X = x; Y = y; }
        public float X { get; }
        public float Y { get; }

        public static Vec2 operator +(Vec2 a, Vec2 b) => new Vec2(a.X + b.X, a.Y + b.Y);
        public static Vec2 operator -(Vec2 a, Vec2 b) => new Vec2(a.X - b.X, a.Y - b.Y);
        public static Vec2 operator *(Vec2 a, float factor) => new Vec2(a.X * factor, a.Y * factor);
        internal Vec2 Snapped => new Vec2((float)Math.Floor(X + 0.5), (float)Math.Floor(Y + 0.5));
    }

    /// <summary>A rectangle of a page.</summary>
    public readonly struct RectI
    {
        public RectI(int x, int y, int width, int height) { X = x; Y = y; Width = width; Height = height; }
        public int X { get; }
        public int Y { get; }
        public int Width { get; }
        public int Height { get; }
    }

    /// <summary>Half-open: it holds X but not X + Width.</summary>
    public readonly struct RectF
    {
        public RectF(float x, float y, float width, float height) { X = x; Y = y; Width = width; Height = height; }
        public float X { get; }
        public float Y { get; }
        public float Width { get; }
        public float Height { get; }

        public bool Overlaps(RectF other) =>
            X < other.X + other.Width && other.X < X + Width && Y < other.Y + other.Height && other.Y < Y + Height &&
            Width > 0 && Height > 0 && other.Width > 0 && other.Height > 0;
    }

    /// <summary>Applied after a step's offset: flip about the pivot, stretch and scale, then turn.</summary>
    public readonly struct SpritePose
    {
        // So that the default value is the plain pose.
        readonly Vec2? factors;
        readonly bool unsnapped;

        public SpritePose(bool flipX = false, bool flipY = false, float scale = 1, float rotation = 0, bool snap = true,
                          float stretchX = 1, float stretchY = 1)
        {
            FlipX = flipX;
            FlipY = flipY;
            Rotation = rotation;
            factors = new Vec2(scale * stretchX, scale * stretchY);
            unsnapped = !snap;
        }

        public bool FlipX { get; }
        public bool FlipY { get; }
        /// <summary>Clockwise degrees.</summary>
        public float Rotation { get; }
        /// <summary>The scale times the stretch.</summary>
        public Vec2 Scale => factors ?? new Vec2(1, 1);
        /// <summary>Puts the picture on whole pixels. Without it nothing is rounded.</summary>
        public bool Snap => !unsnapped;

        internal Vec2 Signed => new Vec2(FlipX ? -Scale.X : Scale.X, FlipY ? -Scale.Y : Scale.Y);
    }

    /// <summary>Maps the pixels of an untrimmed frame to the world.</summary>
    readonly struct Placement
    {
        readonly Vec2 corner, across, down;

        public Placement(Vec2 anchor, Vec2 position, SpritePose pose)
        {
            double radians = pose.Rotation * Math.PI / 180;
            var turn = new Vec2((float)Math.Cos(radians), (float)Math.Sin(radians));
            bool upright = pose.Rotation % 90 == 0;
            if (upright) turn = turn.Snapped;
            across = turn * pose.Signed.X;
            down = new Vec2(-turn.Y, turn.X) * pose.Signed.Y;
            Vec2 reach = across * anchor.X + down * anchor.Y;
            corner = pose.Snap ? position.Snapped - (upright ? reach.Snapped : reach) : position - reach;
        }

        public Vec2 Map(float x, float y) => corner + across * x + down * y;

        public RectF Map(RectF rect)
        {
            Vec2 a = across * rect.Width, b = down * rect.Height, at = Map(rect.X, rect.Y);
            return new RectF(at.X + Math.Min(a.X, 0) + Math.Min(b.X, 0), at.Y + Math.Min(a.Y, 0) + Math.Min(b.Y, 0),
                             Math.Abs(a.X) + Math.Abs(b.X), Math.Abs(a.Y) + Math.Abs(b.Y));
        }
    }

    #endregion
    #region The atlas

    /// <summary>Says where an atlas is wrong and why, or which name it lacks.</summary>
    public sealed class AtlasException : Exception
    {
        public AtlasException() { }
        public AtlasException(string message) : base(message) { }
        public AtlasException(string message, Exception innerException) : base(message, innerException) { }
    }

    public sealed class AtlasPage
    {
        /// <summary>Relative to the atlas file.</summary>
        public string Image { get; internal set; }
        public int Width { get; internal set; }
        public int Height { get; internal set; }
    }

    /// <summary>A rectangle of a page that is a frame's picture or, in a diced frame, a part of it.</summary>
    public sealed class Piece
    {
        public int Page { get; internal set; }
        /// <summary>What it covers on the page, y down: SpriteBatch's source rectangle.</summary>
        public RectI Source { get; internal set; }
        /// <summary>It is stored turned clockwise.</summary>
        public bool Rotated { get; internal set; }
        /// <summary>The frame's pivot, in the page's pixels from the top-left corner of Source.</summary>
        public Vec2 Pivot { get; internal set; }

        /// <summary>The rect for Unity's Sprite.Create, which counts from the bottom of the texture.</summary>
        public RectI UnityRect(int textureHeight) =>
            new RectI(Source.X, textureHeight - Source.Y - Source.Height, Source.Width, Source.Height);
        /// <summary>The pivot for Unity's Sprite.Create: a fraction of the rect, y up.</summary>
        public Vec2 UnityPivot => new Vec2(Pivot.X / Source.Width, 1 - Pivot.Y / Source.Height);

        /// <summary>Where it lies in the untrimmed frame.</summary>
        internal RectF Area;
    }

    public sealed class Frame
    {
        public string Name { get; internal set; }
        /// <summary>In the untrimmed frame's pixels, as boxes and points are.</summary>
        public Vec2 Pivot { get; internal set; }
        /// <summary>One for a plain frame, several for a diced one, and none for a blank one.</summary>
        public IReadOnlyList<Piece> Pieces { get; internal set; }

        /// <summary>A page's pixels to one of the frame's.</summary>
        internal float Scale;
    }

    public sealed class StepBox
    {
        public string Name { get; internal set; }
        public RectF Rect { get; internal set; }
    }

    public sealed class StepPoint
    {
        public string Name { get; internal set; }
        public Vec2 Position { get; internal set; }
        /// <summary>Clockwise degrees, by which to turn what hangs on it.</summary>
        public float Angle { get; internal set; }
    }

    public enum ClipEventKind { Authored, Looped, Finished }

    /// <summary>An event that the artist put on a step, or a notice, whose name is empty.</summary>
    public sealed class ClipEvent
    {
        public ClipEventKind Kind { get; internal set; }
        public string Name { get; internal set; } = "";
        public string Value { get; internal set; } = "";
        public string Clip { get; internal set; }
        /// <summary>The step that holds an authored event.</summary>
        public int Step { get; internal set; }
    }

    public sealed class ClipStep
    {
        public Clip Clip { get; internal set; }
        /// <summary>From 0, in authored order whatever the direction.</summary>
        public int Index { get; internal set; }
        public Frame Frame { get; internal set; }
        public Vec2 Offset { get; internal set; }
        public IReadOnlyList<StepBox> Boxes { get; internal set; }
        public IReadOnlyList<StepPoint> Points { get; internal set; }
        public IReadOnlyList<string> Flags => FlagNames;

        /// <summary>This step in the world, with its pivot on (x, y).</summary>
        public Placed Place(float x, float y, SpritePose pose = default(SpritePose)) =>
            new Placed(this, new Vec2(x, y), pose);

        internal long Duration;
        internal ClipEvent[] Events;
        internal string[] FlagNames, Behind;
    }

    /// <summary>Clockwise on the screen.</summary>
    public enum Facing { Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight }

    /// <summary>What a player can be asked for: a clip, or a set of them.</summary>
    sealed class ClipOrSet
    {
        /// <summary>A heading is a sixteenth of the circle, clockwise from the right.</summary>
        public const int Headings = 16;

        public string Name, ShortName, Character = "";
        public long Fingerprint;
        /// <summary>Null for a set.</summary>
        public Clip Clip;
        /// <summary>Of a set, by heading.</summary>
        public Clip[] Sides;
        public Facing[] Facings;
        /// <summary>Those of its character, by their short names. Null without one.</summary>
        public Dictionary<string, ClipOrSet> Siblings;
    }

    public sealed class Clip
    {
        public string Name { get; internal set; }
        public IReadOnlyList<ClipStep> Steps { get; internal set; }
        /// <summary>The clip that follows, or null.</summary>
        public Clip Then { get; internal set; }
        /// <summary>Its light is added to what lies behind it.</summary>
        public bool Additive { get; internal set; }
        /// <summary>The pixels a second at which to move it, so that its feet do not slide; or zero.</summary>
        public float GroundSpeed { get; internal set; }

        internal bool Mirrored, Ends;
        internal ClipEvent Looped, Finished;
        internal ClipOrSet Self, FirstSet;
        /// <summary>In ticks. Ring is the time after which "then" leads back here, or zero.</summary>
        internal long LoopStart, Period, Total, Ring;

        // A showing is one appearance of a step, counted from the clip's start. These hold the first pass and one
        // period, after which the showings repeat.
        ClipStep[] order;
        long[] starts;
        int count, loopFrom, perPass;
        bool pingpong;
        internal long LastShowing { get; private set; } = long.MaxValue;

        /// <summary>Returns false when the passes would last over a century.</summary>
        internal bool LayOut(List<ClipStep> played, int from, bool turns, int passes)
        {
            count = played.Count;
            loopFrom = from;
            pingpong = turns && from < count - 1;
            perPass = count - from - (pingpong ? 1 : 0);
            if (pingpong)
                for (int i = count - 2; i >= from; i--) played.Add(played[i]);
            for (int i = count - perPass; i < count; i++) played.Add(played[i]);
            order = played.ToArray();
            starts = new long[order.Length + 1];
            for (int i = 0; i < order.Length; i++) starts[i + 1] = starts[i] + order[i].Duration;
            LoopStart = starts[from];
            Period = starts[order.Length] - starts[count];
            Ends = passes != 0;
            if (!Ends) return true;
            if (passes > (Ticks.Forever - starts[count]) / Period) return false;
            LastShowing = count - 1 + (passes - 1L) * perPass;
            Total = StartOf(LastShowing + 1);
            return true;
        }

        internal ClipStep StepAt(long showing) => order[Wrapped(showing)];
        internal long StartOf(long showing) =>
            starts[Wrapped(showing)] + (showing < count ? 0 : (showing - count) / (order.Length - count) * Period);

        internal long ShowingAt(long time)
        {
            long periods = time < starts[count] ? 0 : (time - starts[count]) / Period;
            int low = 0, high = order.Length;
            for (time -= periods * Period; high - low > 1;)
            {
                int middle = (low + high) / 2;
                if (starts[middle] <= time) low = middle; else high = middle;
            }
            return low + periods * (order.Length - count);
        }

        /// <summary>Whether another pass begins after that showing.</summary>
        internal bool LoopsAfter(long showing) =>
            showing >= count - 1 && (showing - count + 1) % perPass == 0 && showing != LastShowing;

        /// <summary>Moves to the showing before, and returns whether that loops.</summary>
        internal bool StepBack(ref long showing)
        {
            if (Ends || (showing != 0 && showing != loopFrom)) return LoopsAfter(pingpong ? showing-- : --showing);
            showing = ShowingAt(LoopStart + Period - 1);
            return true;
        }

        /// <summary>
        /// Backwards, a clip that ends finishes on reaching its start; other steps are left on passing it.
        /// </summary>
        internal int EarlyFinish(long showing) => Ends && showing == 0 ? 1 : 0;
        internal bool OnePass => LastShowing == count - 1;

        long Wrapped(long showing) => showing < count ? showing : count + (showing - count) % (order.Length - count);
    }

    /// <summary>A layer of a character.</summary>
    public sealed class OutfitSlot
    {
        public string Name { get; internal set; }
        public IReadOnlyList<string> Looks => LookNames;

        internal bool Behind;
        internal string[] LookNames;
        /// <summary>For each look, the frame that goes with each of the body's.</summary>
        internal Dictionary<Frame, Frame>[] LookFrames;
    }

    /// <summary>What Flipsheet exports. It never changes, so players and threads can share it.</summary>
    public sealed class Atlas
    {
        internal Atlas() { }

        /// <exception cref="AtlasException">The text is damaged, another tool's, or from a newer Flipsheet.</exception>
        public static Atlas Parse(string json) =>
            new AtlasReader().Read(JsonParser.Parse(json ?? throw new ArgumentNullException(nameof(json))));

        public IReadOnlyList<AtlasPage> Pages { get; internal set; }
        public IReadOnlyList<Frame> Frames { get; internal set; }
        public IReadOnlyList<Clip> Clips { get; internal set; }
        public IReadOnlyList<string> Sets { get; internal set; }
        public IReadOnlyList<OutfitSlot> Slots { get; internal set; }
        /// <summary>The pages hold colours that are multiplied by their alpha.</summary>
        public bool Premultiplied { get; internal set; }

        /// <summary>Null when there is none of that name.</summary>
        public Clip FindClip(string name) => Find(name, null)?.Clip;

        internal readonly Dictionary<string, ClipOrSet> ByName = new Dictionary<string, ClipOrSet>();
        internal readonly Dictionary<long, ClipOrSet> ByFingerprint = new Dictionary<long, ClipOrSet>();

        /// <summary>By its whole name, or by its short one if it is of the same character as another.</summary>
        internal ClipOrSet Find(string name, ClipOrSet beside)
        {
            ClipOrSet found = null;
            if (name != null && !ByName.TryGetValue(name, out found)) beside?.Siblings?.TryGetValue(name, out found);
            return found;
        }
    }

    #endregion
    #region Playing

    /// <summary>The unit of time. It holds 1 ms, and one frame at all the usual rates, exactly.</summary>
    public static class Ticks
    {
        public const long PerSecond = 705600000;
        /// <summary>About a century. Longer times count as this one, so that sums cannot overflow.</summary>
        internal const long Forever = 1L << 61;

        /// <summary>A negative or non-finite time is zero.</summary>
        public static long FromSeconds(double seconds) => double.IsInfinity(seconds) ? 0 : Round(seconds * PerSecond);
        internal static long Round(double ticks) => !(ticks > 0) ? 0 : ticks < Forever ? (long)(ticks + 0.5) : Forever;
    }

    /// <summary>Replays an update, one showing at a time.</summary>
    struct Walk
    {
        public Clip Clip;
        public long Showing;
        /// <summary>How far the update reaches past the showing; negative when it ends inside.</summary>
        public long Over;
        /// <summary>Whether the update entered the showing.</summary>
        public bool Entered;
        public bool Backwards;

        public bool CanMove => Clip != null && Over >= 0;

        /// <summary>Returns the notice that lies between the two showings, if any.</summary>
        public ClipEvent Move()
        {
            ClipEvent notice;
            bool atEnd = Backwards ? Clip.EarlyFinish(Showing) != 0 : Showing == Clip.LastShowing;
            if (atEnd)
            {
                notice = Clip.Finished;
                Clip = Backwards ? null : Clip.Then;
                Showing = 0;
            }
            else
            {
                notice = (Backwards ? Clip.StepBack(ref Showing) : Clip.LoopsAfter(Showing++)) ? Clip.Looped : null;
            }
            Entered = Clip != null;
            if (Entered) Over -= Clip.StepAt(Showing).Duration - (Backwards ? Clip.EarlyFinish(Showing) : 0);
            return notice;
        }
    }

    /// <summary>
    /// The events that one update passed, for foreach. They are worked out as they are read, and stay the same whatever
    /// happens to the player afterwards.
    /// </summary>
    public struct Passed
    {
        readonly Walk start;
        Walk walk;
        int given;

        internal Passed(Walk update) : this() { start = walk = update; }

        /// <summary>Every step that the update entered, in order, also those that it passed over.</summary>
        public EnteredSteps Steps => new EnteredSteps(start);

        public Passed GetEnumerator() => new Passed(start);
        public ClipEvent Current { get; private set; }

        public bool MoveNext()
        {
            for (Current = null; Current == null;)
            {
                if (walk.Entered && given < walk.Clip.StepAt(walk.Showing).Events.Length)
                {
                    Current = walk.Clip.StepAt(walk.Showing).Events[given++];
                    continue;
                }
                if (!walk.CanMove) return false;
                Current = walk.Move();
                given = 0;
            }
            return true;
        }
    }

    public struct EnteredSteps
    {
        Walk walk;

        internal EnteredSteps(Walk update) { walk = update; }

        public EnteredSteps GetEnumerator() => this;
        public ClipStep Current => walk.Clip.StepAt(walk.Showing);

        public bool MoveNext()
        {
            if (!walk.Entered && walk.CanMove) walk.Move();
            bool entered = walk.Entered;
            walk.Entered = false;
            return entered;
        }
    }

    /// <summary>
    /// All of a player but its atlas, for saved games and rollback. Store its four numbers as they are.
    /// </summary>
    public readonly struct PlayerState
    {
        public PlayerState(long asked, long showing, long time, long rest)
        {
            Asked = asked;
            Showing = showing;
            Time = time;
            Rest = rest;
        }

        public long Asked { get; }
        public long Showing { get; }
        public long Time { get; }
        public long Rest { get; }
    }

    /// <summary>Says which step of a clip shows when.</summary>
    public sealed class Player
    {
        /// <summary>Speed is a whole number of these parts, so that scaling time can keep its remainder.</summary>
        const long UnitSpeed = 7056000, MostSpeed = 600;

        ClipOrSet asked;
        Clip clip;
        long showing, left, speed = UnitSpeed, remainder;
        int heading = 3;
        bool backwards, stopped;
        /// <summary>The first step has not given its events yet.</summary>
        bool fresh;

        /// <exception cref="AtlasException">The atlas has no such clip or set.</exception>
        public Player(Atlas atlas, string clip)
        {
            Atlas = atlas ?? throw new ArgumentNullException(nameof(atlas));
            if (Replay(clip)) return;
            var known = atlas.Clips.Take(20).Select(other => $"\"{other.Name}\"").DefaultIfEmpty("none");
            throw new AtlasException($"the atlas has no clip named \"{clip}\"; it has {string.Join(", ", known)}");
        }

        public Atlas Atlas { get; private set; }
        /// <summary>The name of the clip that is showing.</summary>
        public string Clip => clip.Name;
        /// <summary>From 0, in authored order whatever the direction.</summary>
        public int Step => StepData.Index;
        public ClipStep StepData { get; private set; }
        /// <summary>Whose clip was last asked for, in an atlas of several characters; otherwise empty.</summary>
        public string Character => asked.Character;
        public float GroundSpeed => clip.GroundSpeed;
        /// <summary>
        /// True once the last clip of the "then" chain is over or, backwards, once the clip is at its start.
        /// </summary>
        public bool Finished => stopped && (speed == 0 || backwards != (left == 0));
        /// <summary>Since the start of the clip that is showing.</summary>
        public long TimeInTicks => clip.StartOf(showing) + StepData.Duration - left;
        /// <summary>All the clip's passes or, when it is endless, the time until it first repeats itself.</summary>
        public long LengthInTicks => clip.Ends ? clip.Total : clip.LoopStart + clip.Period;
        public double Time => (double)TimeInTicks / Ticks.PerSecond;
        public double Length => (double)LengthInTicks / Ticks.PerSecond;
        public bool Paused { get; set; }

        /// <summary>From 0 to 1: how much of Length lies before what is showing.</summary>
        public double Progress
        {
            get
            {
                long time = TimeInTicks, length = LengthInTicks;
                if (!clip.Ends && time >= length) time = clip.LoopStart + (time - length) % clip.Period;
                return (double)time / length;
            }
        }

        /// <summary>From -600 to 600. Backwards, a loop wraps and any other clip finishes at its start.</summary>
        public double Speed
        {
            get => (backwards ? -speed : speed) / (double)UnitSpeed;
            set
            {
                speed = Ticks.Round(Math.Min(Math.Abs(value), MostSpeed) * UnitSpeed);
                backwards = value < 0 && speed != 0;
            }
        }

        /// <summary>
        /// That of the clip that is showing or, if it is in no set, the nearest to the way it was turned.
        /// </summary>
        public Facing Facing
        {
            get
            {
                ClipOrSet set = TurningSet();
                for (int i = 0; set != null && i < ClipOrSet.Headings; i++)
                    if (set.Sides[(heading + i) % ClipOrSet.Headings] == clip)
                        return set.Facings[(heading + i) % ClipOrSet.Headings];
                return (Facing)((heading + 1) / 2 % 8);
            }
            set
            {
                Head(2 * (int)value);
                Turn();
            }
        }

        /// <summary>Whether the step that is showing has that flag.</summary>
        public bool Flag(string name) => Names.IndexOf(StepData.FlagNames, name) >= 0;

        /// <summary>The step that is showing, with its pivot on (x, y): its boxes, points and quads.</summary>
        public Placed Place(float x, float y, SpritePose pose = default(SpritePose)) => StepData.Place(x, y, pose);

        /// <summary>What shows depends only on the total time, however it is cut into updates.</summary>
        public Passed Advance(double seconds) => AdvanceTicks(Ticks.FromSeconds(seconds));

        public Passed AdvanceTicks(long ticks)
        {
            bool moves = !Paused && speed != 0 && ticks > 0;
            if (stopped && (Finished || !moves)) return default(Passed);
            long moved = moves ? Scaled(Math.Min(ticks, Ticks.Forever)) : 0;
            var walk = new Walk { Clip = clip, Showing = showing, Over = -1, Entered = fresh, Backwards = backwards };
            stopped = fresh = false;
            if (moves && backwards)
            {
                walk.Over = moved - (StepData.Duration - left) - 1 + clip.EarlyFinish(showing);
                if (walk.CanMove) JumpBack(TimeInTicks, TimeInTicks - moved); else left += moved;
            }
            else if (moves)
            {
                left -= moved;
                walk.Over = -left;
                if (walk.CanMove) Locate(clip, TimeInTicks);
            }
            return new Passed(walk);
        }

        /// <summary>
        /// Starts a clip or a set, unless it is the one last asked for, so it is safe to call every frame. An unknown
        /// name returns false and changes nothing.
        /// </summary>
        public bool Play(string name) => asked.Name == name || asked.ShortName == name || Replay(name);

        /// <summary>Starts a clip even if it is the one last asked for, as to attack twice.</summary>
        public bool Replay(string name)
        {
            ClipOrSet found = Atlas.Find(name, asked);
            if (found == null) return false;
            asked = found;
            Restart();
            return true;
        }

        /// <summary>
        /// As Play, but enters at the same fraction of the cycle, as from walk to run. Fires nothing.
        /// </summary>
        public bool PlayInPhase(string name)
        {
            ClipOrSet before = asked;
            Clip from = clip;
            long time = TimeInTicks;
            bool wasStopped = stopped;
            if (!Play(name)) return false;
            if (asked == before) return true;
            if (wasStopped && time == 0)
            {
                JumpBack(0, 0);
            }
            else if (wasStopped)
            {
                Jump(clip, LengthInTicks - (clip.Ends && clip.Then == null ? 0 : 1));
            }
            else
            {
                long into = Math.Max(time - CycleStart(from), 0) % CycleLength(from);
                long ticks = Ticks.Round((double)into * CycleLength(clip) / CycleLength(from));
                Jump(clip, CycleStart(clip) + Math.Min(ticks, CycleLength(clip) - 1));
            }
            return true;
        }

        /// <summary>Returns to the start of the clip last asked for.</summary>
        public void Restart()
        {
            Jump(asked.Clip ?? asked.Sides[heading], 0);
            fresh = true;
        }

        /// <summary>Jumps to a time since the start of the clip that is showing. Fires nothing.</summary>
        public void Seek(double seconds) => Jump(clip, Ticks.FromSeconds(seconds));

        /// <summary>
        /// Turns to the set's nearest facing, y down, keeping the time. A zero vector changes nothing.
        /// </summary>
        public void Face(float x, float y)
        {
            if ((x == 0 && y == 0) || float.IsNaN(x) || float.IsNaN(y)) return;
            double sixteenths = Math.Atan2(y, x) * 8 / Math.PI + 16, boundary = Math.Round(sixteenths);
            if (Math.Abs(sixteenths - boundary) < 0.001) Head((int)boundary);
            else heading = (int)sixteenths % ClipOrSet.Headings;
            Turn();
        }

        /// <summary>
        /// Moves to another atlas, keeping the clip's name and time. Returns false when it lacks the clip.
        /// </summary>
        public bool Rebind(Atlas atlas)
        {
            Clip same = atlas?.FindClip(clip.Name);
            if (same == null) return false;
            MoveTo(same);
            asked = atlas.Find(asked.Name, null) ?? same.Self;
            Atlas = atlas;
            return true;
        }

        public PlayerState Save()
        {
            long flags = (fresh ? 1 : 0) | (Paused ? 2 : 0) | (backwards ? 4 : 0) | (stopped ? 8 : 0) | heading << 4;
            return new PlayerState(asked.Fingerprint, clip.Self.Fingerprint, TimeInTicks,
                speed << 32 | remainder << 8 | flags);
        }

        /// <summary>
        /// Goes on exactly as the saved player would have. Returns false, and changes nothing, when the state is
        /// damaged
        /// or this atlas lacks its clips or times them differently.
        /// </summary>
        public bool Restore(PlayerState state)
        {
            long time = state.Time, parts = (state.Rest >> 32) & 0xFFFFFFFF, rest = (state.Rest >> 8) & 0xFFFFFF;
            if (!Atlas.ByFingerprint.TryGetValue(state.Asked, out ClipOrSet wanted) ||
                !Atlas.ByFingerprint.TryGetValue(state.Showing, out ClipOrSet shown) || shown.Clip == null ||
                time < 0 || time > Ticks.Forever + Ticks.Forever / 2 || rest >= UnitSpeed ||
                parts > MostSpeed * UnitSpeed)
                return false;
            Clip saved = shown.Clip;
            bool wasStopped = (state.Rest & 8) != 0;
            if (wasStopped ? !saved.Ends || (time != 0 && (time != saved.Total || saved.Then != null))
                           : saved.Ends && time >= saved.Total)
                return false;

            asked = wanted;
            clip = saved;
            if (wasStopped && time == 0) JumpBack(0, 0); else Locate(saved, time);
            speed = parts;
            remainder = rest;
            fresh = (state.Rest & 1) != 0;
            Paused = (state.Rest & 2) != 0;
            backwards = (state.Rest & 4) != 0;
            heading = (int)(state.Rest >> 4 & 15);
            return true;
        }

        static long CycleStart(Clip of) => of.OnePass ? 0 : of.LoopStart;
        static long CycleLength(Clip of) => of.OnePass ? of.Total : of.Period;

        /// <summary>What is left of a tick is kept, so no way of cutting time loses any.</summary>
        long Scaled(long ticks)
        {
            if (speed == UnitSpeed) return ticks;
            long whole = Math.Min(ticks / UnitSpeed, Ticks.Forever / speed);
            long parts = ticks % UnitSpeed * speed + (backwards ? UnitSpeed - 1 - remainder : remainder);
            remainder = backwards ? UnitSpeed - 1 - parts % UnitSpeed : parts % UnitSpeed;
            return whole * speed + parts / UnitSpeed;
        }

        /// <summary>Takes whichever of the two headings at a boundary is nearer to the present one.</summary>
        void Head(int boundary) => heading = (((heading - boundary) & 15) < 8 ? boundary : boundary - 1) & 15;

        /// <summary>The set asked for if the clip that is showing is of that, or else the clip's first.</summary>
        ClipOrSet TurningSet()
        {
            for (int i = 0; asked.Clip == null && i < ClipOrSet.Headings; i++)
                if (asked.Sides[i] == clip) return asked;
            return clip.FirstSet;
        }

        void Turn()
        {
            Clip side = TurningSet()?.Sides[heading];
            if (side == null || side == clip || asked.Clip == clip) return;
            // On turning to a shorter clip it stops just short of the end, so that the next update still gives the
            // notice.
            if (!stopped && side.Ends && TimeInTicks >= side.Total) left += TimeInTicks - side.Total + 1;
            MoveTo(side);
        }

        /// <summary>Shows another clip at the same time. A finished clip stays finished.</summary>
        void MoveTo(Clip other)
        {
            bool wasFresh = fresh;
            if (!stopped || !other.Ends) Locate(other, TimeInTicks);
            else if (left == 0) Locate(other, other.Total);
            else Stop(other, false);
            fresh = wasFresh;
        }

        void Jump(Clip to, long time)
        {
            remainder = 0;
            Locate(to, time);
        }

        /// <summary>The steps before loop-from play once, so the passes never run back into them.</summary>
        void JumpBack(long from, long time)
        {
            long floor = from >= clip.LoopStart ? clip.LoopStart : 0;
            if (clip.Ends && time <= 0) Stop(clip, false);
            else if (clip.Ends || time >= floor) Locate(clip, time);
            else Locate(clip, clip.LoopStart + clip.Period - 1 - (floor - time - 1) % clip.Period);
        }

        /// <summary>
        /// Goes to a time after a clip's start, following "then". Its cost does not grow with the time.
        /// </summary>
        void Locate(Clip now, long time)
        {
            while (now.Ends && time >= now.Total)
            {
                if (now.Then == null)
                {
                    Stop(now, true);
                    return;
                }
                if (now.Ring != 0 && time >= now.Ring)
                {
                    time %= now.Ring;
                    continue;
                }
                time -= now.Total;
                now = now.Then;
            }
            // Whole periods are dropped from centuries of playing, so that a clip's time always fits.
            if (time > Ticks.Forever) time -= (time - Ticks.Forever) / now.Period * now.Period;
            Show(now, now.ShowingAt(time));
            left = now.StartOf(showing) + StepData.Duration - time;
        }

        void Stop(Clip now, bool atEnd)
        {
            Show(now, atEnd ? now.LastShowing : 0);
            left = atEnd ? 0 : StepData.Duration;
            stopped = true;
            remainder = 0;
        }

        void Show(Clip now, long number)
        {
            clip = now;
            showing = number;
            StepData = now.StepAt(number);
            stopped = fresh = false;
        }
    }

    #endregion
    #region Placing and drawing

    /// <summary>
    /// What a character wears. It has no time, so a look can change mid-clip and players can share one.
    /// </summary>
    public sealed class Outfit
    {
        readonly Atlas atlas;
        readonly int[] worn;
        readonly Dictionary<string, int> slots = new Dictionary<string, int>();

        /// <summary>
        /// Wears nothing. In an atlas of several characters, "hair" then means that character's slot.
        /// </summary>
        public Outfit(Atlas atlas, string character = "")
        {
            this.atlas = atlas ?? throw new ArgumentNullException(nameof(atlas));
            worn = Enumerable.Repeat(-1, atlas.Slots.Count).ToArray();
            for (int i = 0; i < worn.Length; i++) slots[atlas.Slots[i].Name] = i;
            for (int i = 0; i < worn.Length && !string.IsNullOrEmpty(character); i++)
                if (atlas.Slots[i].Name.StartsWith(character + "/", StringComparison.Ordinal))
                    slots[atlas.Slots[i].Name.Substring(character.Length + 1)] = i;
        }

        /// <summary>An empty look leaves the slot bare. An unknown name returns false and changes nothing.</summary>
        public bool Wear(string slot, string look)
        {
            if (slot == null || !slots.TryGetValue(slot, out int index)) return false;
            int choice = Names.IndexOf(atlas.Slots[index].LookNames, look);
            if (choice < 0 && !string.IsNullOrEmpty(look)) return false;
            worn[index] = choice;
            return true;
        }

        /// <summary>Empty when the slot is bare.</summary>
        public string Look(string slot)
        {
            bool dressed = slots.TryGetValue(slot ?? "", out int index) && worn[index] >= 0;
            return dressed ? atlas.Slots[index].LookNames[worn[index]] : "";
        }

        /// <summary>
        /// Layers run back to front: each slot if it is behind, the body, then each slot if it is not.
        /// </summary>
        internal int LayerCount => 2 * worn.Length + 1;

        internal Frame FrameIn(int layer, ClipStep step)
        {
            if (layer == worn.Length) return step.Frame;
            int index = layer % (worn.Length + 1);
            OutfitSlot slot = atlas.Slots[index];
            if (worn[index] < 0 || (slot.Behind || Names.IndexOf(step.Behind, slot.Name) >= 0) != layer < worn.Length)
                return null;
            return slot.LookFrames[worn[index]].TryGetValue(step.Frame, out Frame frame) ? frame : null;
        }

        internal bool IsFor(Clip clip) => atlas.FindClip(clip.Name) == clip;
    }

    /// <summary>
    /// A step at the position and in the pose that it is drawn with. A turned box counts as its upright bounds.
    /// </summary>
    public readonly struct Placed
    {
        readonly ClipStep step;
        readonly Vec2 position;
        readonly SpritePose pose;

        internal Placed(ClipStep step, Vec2 position, SpritePose pose)
        {
            this.step = step;
            this.position = position;
            this.pose = pose;
        }

        /// <summary>Several may share a name: the index counts those. Null when the step has no such one.</summary>
        public RectF? Box(string name, int index = 0)
        {
            for (int i = 0; i < step.Boxes.Count; i++)
                if (step.Boxes[i].Name == name && index-- == 0) return PlacementOf(step.Frame).Map(step.Boxes[i].Rect);
            return null;
        }

        public Vec2? Point(string name, int index = 0) => Hang(name, index)?.Position;

        /// <summary>
        /// Where and how to draw what hangs on a point: turned by its angle, and flipped as the holder is.
        /// </summary>
        public Hung? Hang(string name, int index = 0)
        {
            for (int i = 0; i < step.Points.Count; i++)
            {
                StepPoint point = step.Points[i];
                if (point.Name != name || index-- != 0) continue;
                float rotation = pose.Rotation + (pose.Signed.X * pose.Signed.Y < 0 ? -point.Angle : point.Angle);
                return new Hung(PlacementOf(step.Frame).Map(point.Position.X, point.Position.Y),
                                new SpritePose(pose.FlipX != step.Clip.Mirrored, pose.FlipY, 1, rotation, pose.Snap,
                                               pose.Scale.X, pose.Scale.Y));
            }
            return null;
        }

        /// <summary>Whether any box of that name overlaps the area.</summary>
        public bool Overlaps(string name, RectF area)
        {
            for (int i = 0; ; i++)
            {
                RectF? box = Box(name, i);
                if (box == null || box.Value.Overlaps(area)) return box != null;
            }
        }

        /// <summary>Whether any box of that name overlaps any of the other's that has the other name.</summary>
        public bool Overlaps(string name, Placed other, string otherName)
        {
            for (int i = 0; ; i++)
            {
                RectF? box = Box(name, i);
                if (box == null || other.Overlaps(otherName, box.Value)) return box != null;
            }
        }

        /// <summary>What to draw, back to front, for foreach.</summary>
        /// <exception cref="ArgumentException">The outfit was made for another atlas.</exception>
        public QuadList Quads(Outfit outfit = null)
        {
            if (outfit != null && !outfit.IsFor(step.Clip))
                throw new ArgumentException("the outfit was made for another atlas; make one for this", nameof(outfit));
            return new QuadList(this, outfit);
        }

        internal Frame FrameIn(int layer, Outfit outfit) => outfit == null ? step.Frame : outfit.FrameIn(layer, step);
        internal Quad QuadOf(Frame frame, int piece) =>
            new Quad(frame, frame.Pieces[piece], PlacementOf(frame), pose, step.Clip.Additive);
        Placement PlacementOf(Frame frame) => new Placement(frame.Pivot - step.Offset, position, pose);
    }

    public readonly struct Hung
    {
        internal Hung(Vec2 position, SpritePose pose) { Position = position; Pose = pose; }
        public Vec2 Position { get; }
        public SpritePose Pose { get; }
    }

    public struct QuadList
    {
        readonly Placed placed;
        readonly Outfit outfit;
        Frame frame;
        int layer, piece;

        internal QuadList(Placed placed, Outfit outfit) : this()
        {
            this.placed = placed;
            this.outfit = outfit;
        }

        public QuadList GetEnumerator() => this;
        public Quad Current => placed.QuadOf(frame, piece);

        public bool MoveNext()
        {
            for (piece++; frame == null || piece >= frame.Pieces.Count; piece = 0)
            {
                if (layer == (outfit?.LayerCount ?? 1)) return false;
                frame = placed.FrameIn(layer++, outfit);
            }
            return true;
        }
    }

    /// <summary>
    /// A piece, and where it lands: as the arguments of SpriteBatch.Draw, as the transform of a Unity sprite that was
    /// made from the piece, and as four corners.
    /// </summary>
    public readonly struct Quad
    {
        readonly Placement placement;
        readonly Vec2 factors;

        internal Quad(Frame frame, Piece piece, Placement placement, SpritePose pose, bool additive)
        {
            this.placement = placement;
            factors = (piece.Rotated ? new Vec2(pose.Signed.Y, pose.Signed.X) : pose.Signed) * (1 / frame.Scale);
            Piece = piece;
            Position = placement.Map(frame.Pivot.X, frame.Pivot.Y);
            Degrees = pose.Rotation - (piece.Rotated ? 90 : 0);
            Additive = additive;
        }

        public Piece Piece { get; }
        public int Page => Piece.Page;
        public RectI Source => Piece.Source;
        public bool Additive { get; }

        /// <summary>Where the frame's pivot lands, with the step's offset.</summary>
        public Vec2 Position { get; }
        /// <summary>Clockwise. It also turns a rotated piece upright.</summary>
        public float Degrees { get; }
        public float Radians => (float)(Degrees * Math.PI / 180);
        /// <summary>Never negative, and along the axes of Source, as the flips are.</summary>
        public Vec2 Scale => new Vec2(Math.Abs(factors.X), Math.Abs(factors.Y));
        public bool FlipX => factors.X < 0;
        public bool FlipY => factors.Y < 0;
        /// <summary>The flips, numbered as SpriteEffects.</summary>
        public int Effects => (FlipX ? 1 : 0) | (FlipY ? 2 : 0);
        /// <summary>For SpriteBatch, which flips a picture within its rectangle and not about its origin.</summary>
        public Vec2 Origin => new Vec2(FlipX ? Source.Width - Piece.Pivot.X : Piece.Pivot.X,
                                       FlipY ? Source.Height - Piece.Pivot.Y : Piece.Pivot.Y);

        /// <summary>Where a corner of Source lands. They count from 0, clockwise from its top left.</summary>
        public Vec2 Corner(int index)
        {
            int upright = (Piece.Rotated ? index + 3 : index) & 3;
            RectF area = Piece.Area;
            return placement.Map(area.X + (upright == 1 || upright == 2 ? area.Width : 0),
                                 area.Y + (upright >= 2 ? area.Height : 0));
        }
    }

    static class Names
    {
        public static int IndexOf(string[] names, string name)
        {
            for (int i = 0; i < names.Length; i++)
                if (names[i] == name) return i;
            return -1;
        }
    }

    #endregion
    #region Reading

    sealed class AtlasReader
    {
        const int NewestVersion = 2, MostSide = 32767, MostItems = 200000, MostCoordinate = 1000000;
        static readonly string[] Directions = { "forward", "reverse", "pingpong", "pingpong_reverse" };
        static readonly string[] FacingNames =
            { "right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right" };

        readonly Atlas atlas = new Atlas();
        readonly List<AtlasPage> pages = new List<AtlasPage>();
        readonly Dictionary<string, KeyValuePair<Json, int>> entries =
            new Dictionary<string, KeyValuePair<Json, int>>();
        readonly Dictionary<string, Frame> frames = new Dictionary<string, Frame>();
        int stepCount;

        public Atlas Read(Json root)
        {
            if (!root.IsObject || !(root["frames"].Exists || root["textures"].Exists))
                throw new AtlasException(root.IsObject && root["sources"].Exists
                    ? "this is a project, not an atlas; export it first"
                    : "this JSON is not an atlas: it has no \"frames\"");
            Json own = root["meta"]["flipsheet"];
            if (!own.Exists)
                throw new AtlasException("this is another tool's atlas; open it in Flipsheet and export it");
            int version = own["version"].Integer(1, int.MaxValue);
            if (version > NewestVersion)
                throw own["version"].Fault(
                    $"format version {version} is from a newer Flipsheet; this reads up to version {NewestVersion}");

            foreach (Json page in root["textures"].Items) ReadPage(page, page["frames"]);
            if (pages.Count == 0) ReadPage(root["meta"], root["frames"]);
            atlas.Pages = pages;
            atlas.Premultiplied = own["premultiplied"].Flag;
            float scale = own["scale"].Exists ? (float)own["scale"].Number(0.001, 1000) : 1;
            if (own["frames"].Items.Count > MostItems)
                throw own["frames"].Fault("it is over the limit of 200,000 frames");
            atlas.Frames = own["frames"].Map(item => ReadFrame(item, scale));
            atlas.Clips = own["clips"].Map(ReadClip);
            foreach (Json item in own["clips"].Items.Where(clip => clip["then"].TextOrEmpty.Length > 0))
                atlas.FindClip(item["name"].Text).Then = ClipNamed(item["then"]);
            MeasureRings();
            atlas.Sets = Unique(own["sets"], own["sets"].Map(ReadSet));
            atlas.Slots = own["slots"].Map(ReadSlot);
            Unique(own["slots"], atlas.Slots.Select(slot => slot.Name).ToArray());
            SortIntoCharacters(Unique(own["characters"], own["characters"].Map(name => name.Text)));
            return atlas;
        }

        static string[] Unique(Json list, string[] names)
        {
            var seen = new HashSet<string>();
            foreach (string name in names)
                if (!seen.Add(name)) throw list.Fault($"two are named \"{name}\"");
            return names;
        }

        static Vec2 ReadVec2(Json value)
        {
            float[] numbers = value.Exactly(2).Map(Coordinate);
            return new Vec2(numbers[0], numbers[1]);
        }

        static float Coordinate(Json value) => (float)value.Number(-MostCoordinate, MostCoordinate);
        static int Side(Json value) => value.Integer(0, MostSide);
        static int Shift(Json value) => value.Integer(-MostSide, MostSide);
        static string NameOf(Json item) => item["name"].Text;

        Frame FrameNamed(Json place, string name) =>
            frames.TryGetValue(name, out Frame frame) ? frame : throw NoFrame(place, name);
        static AtlasException NoFrame(Json place, string name) =>
            place.Fault($"the atlas has no frame named \"{name}\"");
        Clip ClipNamed(Json name) => atlas.FindClip(name.Text) ?? throw name.Fault($"\"{name.Text}\" is no clip");

        void ReadPage(Json page, Json list)
        {
            if (!list.Exists) throw list.Fault("it is missing");
            foreach (Json entry in list.IsObject ? list.Members : list.Items)
            {
                string name = list.IsObject ? entry.Key : entry["filename"].TextOrEmpty;
                if (!entries.ContainsKey(name)) entries[name] = new KeyValuePair<Json, int>(entry, pages.Count);
            }
            Json size = page["size"];
            pages.Add(new AtlasPage
            {
                Image = page["image"].TextOrEmpty,
                Width = size.Exists ? Side(size["w"]) : 0,
                Height = size.Exists ? Side(size["h"]) : 0,
            });
        }

        Frame ReadFrame(Json item, float scale)
        {
            var frame = new Frame { Name = NameOf(item), Pivot = ReadVec2(item["pivot"]), Scale = scale };
            if (frames.ContainsKey(frame.Name)) throw item.Fault($"two frames are named \"{frame.Name}\"");
            frames[frame.Name] = frame;
            Vec2 origin = item["origin"].Exists ? ReadVec2(item["origin"]) : default(Vec2);
            var pieces = new List<Piece>();
            frame.Pieces = pieces;
            if (item["pieces"].Exists)
            {
                int[] trim = item["trim"].Exactly(4).Map(Shift);
                foreach (Json piece in item["blank"].Flag ? new List<Json>() : item["pieces"].Items)
                {
                    int[] n = piece.Exactly(8).Map(Side);
                    if (n[7] > 1) throw piece.Fault("its last number must be 0 or 1");
                    if (n[3] == 0 || n[4] == 0 || n[5] + n[3] > trim[2] || n[6] + n[4] > trim[3])
                        throw piece.Fault("it is empty, or lies outside its frame");
                    var at = new Vec2(origin.X + (trim[0] + n[5]) / scale, origin.Y + (trim[1] + n[6]) / scale);
                    pieces.Add(MakePiece(piece, frame, n[0], new RectI(n[1], n[2], n[3], n[4]), n[7] == 1, at));
                }
                return frame;
            }
            if (!entries.TryGetValue(frame.Name, out var found)) throw NoFrame(item["name"], frame.Name);
            Json entry = found.Key, stored = entry["frame"], kept = entry["spriteSourceSize"];
            var rect = new RectI(Side(stored["x"]), Side(stored["y"]), Side(stored["w"]), Side(stored["h"]));
            if (kept.Exists) origin += new Vec2(Shift(kept["x"]) / scale, Shift(kept["y"]) / scale);
            if (!item["blank"].Flag && rect.Width > 0 && rect.Height > 0)
                pieces.Add(MakePiece(stored, frame, found.Value, rect, entry["rotated"].Flag, origin));
            return frame;
        }

        /// <summary>The rectangle has the corner on the page, and the upright size.</summary>
        Piece MakePiece(Json place, Frame frame, int page, RectI rect, bool rotated, Vec2 at)
        {
            if (page >= pages.Count) throw place.Fault("it is on a page that the atlas does not have");
            RectI source = rotated ? new RectI(rect.X, rect.Y, rect.Height, rect.Width) : rect;
            int width = pages[page].Width, height = pages[page].Height;
            if (width + height > 0 && (source.X + source.Width > width || source.Y + source.Height > height))
                throw place.Fault($"it lies outside its {width}x{height} page");
            Vec2 pivot = (frame.Pivot - at) * frame.Scale;
            return new Piece
            {
                Page = page,
                Source = source,
                Rotated = rotated,
                Pivot = rotated ? new Vec2(rect.Height - pivot.Y, pivot.X) : pivot,
                Area = new RectF(at.X, at.Y, rect.Width / frame.Scale, rect.Height / frame.Scale),
            };
        }

        Clip ReadClip(Json item)
        {
            string name = NameOf(item), then = item["then"].TextOrEmpty;
            if (atlas.ByName.ContainsKey(name)) throw item.Fault($"two clips are named \"{name}\"");
            if ((stepCount += item["steps"].Items.Count) > MostItems)
                throw item.Fault("it is over the limit of 200,000 steps");
            var clip = new Clip
            {
                Name = name,
                Additive = item["additive"].Flag,
                GroundSpeed = item["ground_speed"].Exists ? Coordinate(item["ground_speed"]) : 0,
                Mirrored = item["mirror_of"].TextOrEmpty.Length > 0,
                Looped = new ClipEvent { Kind = ClipEventKind.Looped, Clip = name },
                Finished = new ClipEvent { Kind = ClipEventKind.Finished, Clip = name },
            };
            List<ClipStep> played =
                item["steps"].Items.Select((step, i) => ReadStep(step, clip, i, item["frame_time"])).ToList();
            if (played.Count == 0) throw item.Fault("it has no steps");
            clip.Steps = played.ToArray();

            int direction = item["direction"].Exists ? Names.IndexOf(Directions, item["direction"].Text) : 0;
            if (direction < 0)
                throw item["direction"].Fault("it must be forward, reverse, pingpong or pingpong_reverse");
            if (direction % 2 == 1) played.Reverse();
            int passes = item["repeat"].Exists ? item["repeat"].Integer(0, 1000000) : 0;
            int loopFrom = item["loop_from"].Exists ? item["loop_from"].Integer(0, played.Count - 1) : 0;
            if (passes == 0 && then.Length > 0) throw item.Fault($"it loops forever, so it never reaches \"{then}\"");
            IEnumerable<long> timing =
                played.Select(step => step.Duration).Concat(new long[] { passes, loopFrom, direction });
            clip.Self = new ClipOrSet { Name = name, Clip = clip, Fingerprint = Hash($"\"{name}\"{then}", timing) };
            if (!clip.LayOut(played, loopFrom, direction >= 2, passes))
                throw item.Fault("it would play for over a century; loop it instead");
            Add(clip.Self);
            return clip;
        }

        ClipStep ReadStep(Json item, Clip clip, int index, Json frameTime) => new ClipStep
        {
            Clip = clip,
            Index = index,
            Frame = FrameNamed(item["frame"], item["frame"].Text),
            Duration = ReadDuration(frameTime, item["hold"]),
            Offset = item["offset"].Exists ? ReadVec2(item["offset"]) : default(Vec2),
            Events = item["events"].Map(mark =>
                new ClipEvent { Name = NameOf(mark), Value = mark["value"].TextOrEmpty, Clip = clip.Name, Step =
                    index }),
            Boxes = item["boxes"].Map(ReadBox),
            Points = item["points"].Map(mark => new StepPoint
            {
                Name = NameOf(mark),
                Position = ReadVec2(mark["at"]),
                Angle = mark["angle"].Exists ? Coordinate(mark["angle"]) : 0,
            }),
            FlagNames = item["flags"].Map(NameOf),
            Behind = item["behind"].Map(NameOf),
        };

        static StepBox ReadBox(Json mark)
        {
            float[] n = mark["rect"].Exactly(4).Map(Coordinate);
            if (n[2] < 0 || n[3] < 0) throw mark["rect"].Fault("a box cannot have a negative size");
            return new StepBox { Name = NameOf(mark), Rect = new RectF(n[0], n[1], n[2], n[3]) };
        }

        static long ReadDuration(Json frameTime, Json hold)
        {
            long plain = TicksOf(frameTime, Ticks.PerSecond, frameTime);
            if (!hold.Exists) return plain;
            if (!hold.Text.StartsWith("x", StringComparison.Ordinal)) return TicksOf(hold, Ticks.PerSecond, hold);
            return TicksOf(frameTime, Amount(hold, hold.Text.Substring(1)) * Ticks.PerSecond, hold);
        }

        static long TicksOf(Json time, double second, Json blamed)
        {
            string text = time.Exists ? time.Text : "100ms";
            bool rate = text.EndsWith("fps", StringComparison.Ordinal);
            bool known = rate || text.EndsWith("ms", StringComparison.Ordinal);
            double amount = Amount(time, known ? text.Substring(0, text.Length - (rate ? 3 : 2)) : "");
            long ticks = Ticks.Round(rate ? second / amount : second / 1000 * amount);
            if (ticks < 705 || ticks > 3600 * Ticks.PerSecond)
                throw blamed.Fault("a step lasts from 0.001 ms to one hour");
            return ticks;
        }

        static double Amount(Json time, string digits)
        {
            if (JsonParser.TryNumber(digits, out double amount) && amount > 0) return amount;
            throw time.Fault($"\"{time.Text}\" is not a time such as 12fps or 80ms");
        }

        /// <summary>FNV-1a, which is the same in any process.</summary>
        static long Hash(string text, IEnumerable<long> numbers) => numbers
            .SelectMany(number => Enumerable.Range(0, 8).Select(i => (number >> (8 * i)) & 255))
            .Concat(text.Select(letter => (long)letter))
            .Aggregate(-3750763034362895579, (hash, part) => unchecked((hash ^ part) * 1099511628211));

        void Add(ClipOrSet playable)
        {
            playable.ShortName = playable.Name;
            if (!atlas.ByName.ContainsKey(playable.Name)) atlas.ByName[playable.Name] = playable;
            atlas.ByFingerprint[playable.Fingerprint] = playable;
        }

        /// <summary>Sets Ring on one clip of each "then" chain that leads back to itself.</summary>
        void MeasureRings()
        {
            var reachedFrom = new Dictionary<Clip, Clip>();
            foreach (Clip start in atlas.Clips)
            {
                Clip now = start;
                if (reachedFrom.ContainsKey(start)) continue;
                for (; now != null && !reachedFrom.ContainsKey(now); now = now.Then) reachedFrom[now] = start;
                if (now == null || reachedFrom[now] != start) continue;
                long ring = now.Total;
                for (Clip next = now.Then; next != now && ring <= Ticks.Forever; next = next.Then) ring += next.Total;
                if (ring <= Ticks.Forever) now.Ring = ring;
            }
        }

        string ReadSet(Json item)
        {
            var set = new ClipOrSet
            {
                Name = NameOf(item),
                Fingerprint = Hash(NameOf(item), Enumerable.Empty<long>()),
                Sides = new Clip[ClipOrSet.Headings],
                Facings = new Facing[ClipOrSet.Headings],
            };
            int[] nearest = Enumerable.Repeat(int.MaxValue, ClipOrSet.Headings).ToArray();
            for (int facing = 0; facing < FacingNames.Length; facing++)
            {
                Json name = item["clips"][FacingNames[facing]];
                if (name.TextOrEmpty.Length == 0) continue;
                Clip clip = ClipNamed(name);
                clip.FirstSet = clip.FirstSet ?? set;
                for (int heading = 0; heading < ClipOrSet.Headings; heading++)
                {
                    // From the facing to the middle of the heading, in halves of a heading.
                    int clockwise = (2 * (heading - 2 * facing) + 1) & 31, away = Math.Min(clockwise, 32 - clockwise);
                    if (away >= nearest[heading]) continue;
                    nearest[heading] = away;
                    set.Sides[heading] = clip;
                    set.Facings[heading] = (Facing)facing;
                }
            }
            if (set.Sides[0] == null) throw item.Fault("it has no clips");
            Add(set);
            return set.Name;
        }

        OutfitSlot ReadSlot(Json item) => new OutfitSlot
        {
            Name = NameOf(item),
            Behind = item["behind"].Flag,
            LookNames = Unique(item["looks"], item["looks"].Map(look =>
                NameOf(look).Length > 0 ? NameOf(look) : throw look.Fault("it has no name"))),
            LookFrames = item["looks"].Map(look => look["frames"].Members.ToDictionary(
                pair => FrameNamed(pair, pair.Key), pair => FrameNamed(pair, pair.Text))),
        };

        void SortIntoCharacters(string[] names)
        {
            var characters = names.ToDictionary(name => name, name => new Dictionary<string, ClipOrSet>());
            foreach (ClipOrSet playable in atlas.ByName.Values)
            {
                string[] parts = playable.Name.Split("/".ToCharArray(), 2);
                if (parts.Length < 2 || !characters.TryGetValue(parts[0], out playable.Siblings)) continue;
                playable.Character = parts[0];
                playable.ShortName = parts[1];
                playable.Siblings[parts[1]] = playable;
            }
        }
    }

    /// <summary>A value that knows its place in the file. One that is missing or null does not exist.</summary>
    sealed class Json
    {
        static readonly List<Json> None = new List<Json>();
        readonly Json parent;

        public Json(Json parent, string key)
        {
            this.parent = parent;
            Key = key;
        }

        /// <summary>Null in a list.</summary>
        public string Key { get; }
        /// <summary>A string, a double, a bool, a list or a dictionary.</summary>
        public object Value { get; set; }

        public bool Exists => Value != null;
        public bool IsObject => Value is Dictionary<string, Json>;
        public string Text => Value as string ?? throw Wanted("text");
        public string TextOrEmpty => Exists ? Text : "";
        public bool Flag => Exists && (Value as bool? ?? throw Wanted("true or false"));
        public List<Json> Items => Exists ? Value as List<Json> ?? throw Wanted("a list") : None;
        public List<Json> Members => Fields.Values.ToList();
        public Json this[string key] =>
            Exists && Fields.TryGetValue(key, out Json member) ? member : new Json(this, key);

        public T[] Map<T>(Func<Json, T> read) => Items.Select(read).ToArray();
        public Json Exactly(int count) => Items.Count == count ? this : throw Wanted($"a list of {count} numbers");

        public double Number(double least, double most) => Value is double found && found >= least && found <= most
            ? found
            : throw Wanted(FormattableString.Invariant($"a number from {least} to {most}"));
        public int Integer(int least, int most) =>
            Number(least, most) % 1 == 0 ? (int)(double)Value : throw Wanted("a whole number");

        public AtlasException Fault(string reason) => new AtlasException($"{Path.TrimStart('.')}: {reason}");

        Dictionary<string, Json> Fields => Value as Dictionary<string, Json> ?? throw Wanted("an object");
        string Path =>
            parent == null ? "" : parent.Path + (Key != null ? "." + Key : $"[{parent.Items.IndexOf(this)}]");
        AtlasException Wanted(string what) => Fault(Exists ? $"it must be {what}" : "it is missing");
    }

    /// <summary>.NET Standard 2.0 has no JSON parser, and Unity's reads no dictionaries.</summary>
    sealed class JsonParser
    {
        readonly string text;
        int at;

        JsonParser(string text) { this.text = text; }

        public static Json Parse(string text)
        {
            var parser = new JsonParser(text.TrimStart('\uFEFF'));
            Json root = parser.Read(new Json(null, null), 0);
            parser.SkipSpace();
            return parser.at == parser.text.Length ? root : throw parser.Fault("there is more after its end");
        }

        public static bool TryNumber(string digits, out double number) =>
            double.TryParse(digits, NumberStyles.Float, CultureInfo.InvariantCulture, out number);

        Json Read(Json json, int depth)
        {
            if (depth > 64) throw Fault("it is nested over 64 deep");
            if (Take("{"))
            {
                var fields = new Dictionary<string, Json>();
                for (bool first = true; !Take("}"); first = false)
                {
                    if (!first) Expect(",");
                    Expect("\"");
                    string key = ReadText();
                    Expect(":");
                    fields[key] = Read(new Json(json, key), depth + 1);
                }
                json.Value = fields;
            }
            else if (Take("["))
            {
                var items = new List<Json>();
                while (!Take("]"))
                {
                    if (items.Count > 0) Expect(",");
                    items.Add(Read(new Json(json, null), depth + 1));
                }
                json.Value = items;
            }
            else if (Take("\"")) json.Value = ReadText();
            else if (Take("true")) json.Value = true;
            else if (Take("false")) json.Value = false;
            else if (!Take("null")) json.Value = ReadNumber();
            return json;
        }

        double ReadNumber()
        {
            int start = at;
            while (at < text.Length && "0123456789+-.eE".IndexOf(text[at]) >= 0) at++;
            if (TryNumber(text.Substring(start, at - start), out double number)) return number;
            throw Fault("a value is missing");
        }

        string ReadText()
        {
            var result = new StringBuilder();
            for (char letter = Next(); letter != '"'; letter = Next())
            {
                if (letter < ' ') throw Fault("a text is not closed");
                result.Append(letter == '\\' ? ReadEscape() : letter);
            }
            return result.ToString();
        }

        char ReadEscape()
        {
            char letter = Next();
            int plain = "\"\\/bfnrt".IndexOf(letter);
            if (plain >= 0) return "\"\\/\b\f\n\r\t"[plain];
            string digits = letter == 'u' ? new string(new[] { Next(), Next(), Next(), Next() }) : "";
            if (int.TryParse(digits, NumberStyles.AllowHexSpecifier, CultureInfo.InvariantCulture, out int code))
                return (char)code;
            throw Fault("a text has an unknown escape");
        }

        char Next() => at < text.Length ? text[at++] : throw Fault("a text is not closed");

        void SkipSpace()
        {
            while (at < text.Length && " \t\r\n".IndexOf(text[at]) >= 0) at++;
        }

        bool Take(string word)
        {
            SkipSpace();
            if (string.CompareOrdinal(text, at, word, 0, word.Length) != 0) return false;
            at += word.Length;
            return true;
        }

        void Expect(string word)
        {
            if (!Take(word)) throw Fault($"a {word} is missing");
        }

        AtlasException Fault(string reason)
        {
            int line = 1 + text.Take(at).Count(letter => letter == '\n');
            if (at >= text.Length) reason = "it ends too soon";
            return new AtlasException($"line {line}: this is not valid JSON: {reason}");
        }
    }

    #endregion
}
