using System.Collections.Generic;

namespace Townsfolk
{
    /// <summary>In metres. East and north are x and z in Unity, and x and -z in Godot.</summary>
    public struct Point
    {
        public readonly double East, North;

        public Point(double east, double north)
        {
            East = east;
            North = north;
        }
    }

    /// <summary>What your game tells the NPC about itself. It is read when a line is asked.</summary>
    public sealed class World
    {
        /// <summary>Where the player stands.</summary>
        public Point? At;

        /// <summary>What NPCs call the player.</summary>
        public string Player;

        /// <summary>The time of day, from 0 to 24.</summary>
        public double? Hour;

        /// <summary>The key of the ending that the player has reached.</summary>
        public string Ending;

        /// <summary>Where any NPC, place or subject is now, by name.</summary>
        public Dictionary<string, Point> Positions = new Dictionary<string, Point>();

        public Dictionary<string, int> Goods = new Dictionary<string, int>();
        public Dictionary<string, int> Counters = new Dictionary<string, int>();
        public Dictionary<string, string> Flags = new Dictionary<string, string>();
        public Dictionary<string, string> WorldFlags = new Dictionary<string, string>();

        /// <summary><c>started</c> or <c>done</c>, by quest.</summary>
        public Dictionary<string, string> Quests = new Dictionary<string, string>();

        /// <summary>Any other keyword of /v1/ask, made of strings, numbers, lists and dictionaries.</summary>
        public Dictionary<string, object> Other = new Dictionary<string, object>();

        /// <summary>
        /// Apply an effect to these dictionaries, for a game that keeps its state in them. Returns
        /// false for one that they cannot hold, such as a duel or a rumour.
        /// </summary>
        public bool Apply(Effect effect)
        {
            switch (effect.Type)
            {
                case "give": Add(Goods, effect.Good, effect.Count); return true;
                case "take": Add(Goods, effect.Good, -effect.Count); return true;
                case "add": Add(Counters, effect.Counter, effect.Amount); return true;
                case "set": Flags[effect.Flag] = effect.Value; return true;
                case "set_world_flag": WorldFlags[effect.Flag] = effect.Value; return true;
                case "end": Ending = effect.Ending; return true;
                default: return false;
            }
        }

        static void Add(Dictionary<string, int> counts, string key, int gain)
        {
            counts.TryGetValue(key, out int held);
            counts[key] = held + gain;
        }

        internal Dictionary<string, object> Keywords()
        {
            var keywords = new Dictionary<string, object>
            {
                ["at"] = At,
                ["player"] = Player,
                ["hour"] = Hour,
                ["ending"] = Ending,
                ["positions"] = Positions,
                ["goods"] = Goods,
                ["counters"] = Counters,
                ["flags"] = Flags,
                ["world_flags"] = WorldFlags,
                ["quests"] = Quests,
            };
            foreach (var other in Other) keywords[other.Key] = other.Value;
            return keywords;
        }
    }
}
