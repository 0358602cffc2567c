// What the conformance cases leave out: allocation, errors, overlaps and moving to another atlas.
using System;
using System.Linq;
using Flipsheet;

static class OwnChecks
{
    const string Small = @"{""frames"": {""a"": {""frame"": {""x"": 0, ""y"": 0, ""w"": 4, ""h"": 4}}},
        ""meta"": {""flipsheet"": {""version"": 1, ""frames"": [{""name"": ""a"", ""pivot"": [2, 4]}],
        ""clips"": [{""name"": ""r\u00e9n"", ""frame_time"": ""100ms"", ""steps"": [{""frame"": ""a"", ""boxes"":
            [{""name"": ""hit"", ""rect"": [0, 0, 1, 1]}, {""name"": ""hit"", ""rect"": [2, 0, 2, 4]}]},
            {""frame"": ""a""}]}]}}}";

    public static void Run(string[] atlases)
    {
        Check.That(BytesAllocatedBy(() => GC.KeepAlive(new object())) > 0, "the meter sees one small object");
        foreach (string text in atlases) PlayingAllocatesNothing(Atlas.Parse(text));
        ErrorsNameThePlace();
        BoxesOverlap();
        MovesToAnotherAtlas();
        DamageGivesOurError(atlases);
    }

    /// <summary>Null when there is none.</summary>
    public static string ErrorOf(Func<object> make)
    {
        try
        {
            make();
            return null;
        }
        catch (AtlasException error)
        {
            return error.Message;
        }
    }

    /// <summary>The first run is left out, since the runtime allocates when it compiles.</summary>
    static long BytesAllocatedBy(Action action)
    {
        action();
        long before = GC.GetAllocatedBytesForCurrentThread();
        action();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    static void PlayingAllocatesNothing(Atlas atlas)
    {
        var player = new Player(atlas, atlas.Clips[0].Name);
        var outfit = new Outfit(atlas, player.Character);
        string[] names =
            atlas.Clips.Select(clip => clip.Name).Concat(atlas.Sets).Concat(new[] { "no such clip" }).ToArray();
        double seen = 0;
        long bytes = BytesAllocatedBy(() =>
        {
            for (int i = 0; i < 2000; i++)
            {
                if (i % 20 == 0) player.Play(names[i / 20 % names.Length]);
                if (i % 70 == 0) player.PlayInPhase(names[i / 70 % names.Length]);
                if (i % 90 == 0) player.Seek(0.3);
                for (int slot = 0; slot < atlas.Slots.Count; slot++)
                    if (atlas.Slots[slot].Looks.Count > 0)
                        outfit.Wear(atlas.Slots[slot].Name, atlas.Slots[slot].Looks[0]);
                player.Speed = i % 50 < 30 ? 1 : i % 50 < 40 ? 1.5 : -1;
                player.Face(i % 3 - 1, i % 5 - 2);
                Passed passed = player.Advance(0.04);
                foreach (ClipEvent e in passed) seen += e.Name.Length;
                foreach (ClipStep step in passed.Steps) seen += step.Index;
                Placed placed = player.Place(i, 3, new SpritePose(i % 2 == 0, rotation: i));
                foreach (Quad quad in placed.Quads(outfit))
                    seen += quad.Origin.X + quad.Corner(2).Y + quad.Piece.UnityPivot.X;
                if (player.StepData.Boxes.Count > 0 && placed.Overlaps(player.StepData.Boxes[0].Name, placed, "hurt"))
                    seen++;
                if (player.StepData.Points.Count > 0) seen += placed.Point(player.StepData.Points[0].Name).Value.X;
                if (player.Flag("cancel") || player.Restore(player.Save()))
                    seen += player.Progress + (int)player.Facing;
            }
        });
        Check.That(bytes == 0 && seen != 0, $"playing allocated {bytes} bytes");
    }

    static void ErrorsNameThePlace()
    {
        Check.Same(
            new[]
            {
                ErrorOf(() => new Player(Atlas.Parse(Small), "walk")),
                ErrorOf(() => Atlas.Parse(Small.Replace(@"{""frame"": ""a""}", @"{""frame"": ""b""}"))),
                ErrorOf(() => Atlas.Parse(Small.Substring(0, 110))),
                ErrorOf(() => Atlas.Parse(new string('[', 100000))),
            },
            new[]
            {
                "the atlas has no clip named \"walk\"; it has \"r\u00e9n\"",
                "meta.flipsheet.clips[0].steps[1].frame: the atlas has no frame named \"b\"",
                "line 2: this is not valid JSON: it ends too soon",
                "line 1: this is not valid JSON: it is nested over 64 deep",
            },
            "errors");
    }

    static void BoxesOverlap()
    {
        var player = new Player(Atlas.Parse(Small), "r\u00e9n");
        Placed placed = player.Place(10, 10);
        Check.That(placed.Overlaps("hit", new RectF(11, 9, 5, 5)), "a second box of one name overlaps");
        Check.That(!placed.Overlaps("hit", new RectF(12, 9, 5, 5)), "boxes that touch do not overlap");
        Check.That(placed.Overlaps("hit", player.Place(13, 10, new SpritePose(flipX: true)), "hit"),
            "a flipped box overlaps");
        Check.That(!placed.Overlaps("hit", placed, "hurt"), "a box that is not there overlaps nothing");
    }

    static void MovesToAnotherAtlas()
    {
        var player = new Player(Atlas.Parse(Small), "r\u00e9n");
        player.Advance(0.075);
        PlayerState state = player.Save();
        Check.That(!player.Rebind(Atlas.Parse(Small.Replace("r\\u00e9n", "walk"))), "it stays when the clip is gone");
        Check.That(player.Rebind(Atlas.Parse(Small.Replace("100ms", "50ms"))) && player.Step == 1 &&
            player.Time == 0.075,
                   "it keeps its time in another atlas");
        Check.That(!player.Restore(state) && !player.Restore(default(PlayerState)),
            "a state of other timing is refused");
        Check.That(new Player(Atlas.Parse(Small), "r\u00e9n").Restore(state),
            "a state fits the atlas when it is read again");
    }

    /// <summary>Any exception but AtlasException ends the test.</summary>
    static void DamageGivesOurError(string[] atlases)
    {
        const string Letters = "0-9.e\"[]{},: x";
        var random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 300; i++)
        {
            char[] text = atlases[i % atlases.Length].ToCharArray();
            text[random.Next(text.Length)] = Letters[random.Next(Letters.Length)];
            if (ErrorOf(() => Atlas.Parse(new string(text))) != null) refused++;
        }
        Check.That(refused > 100, "damaged atlases are refused");
    }
}
