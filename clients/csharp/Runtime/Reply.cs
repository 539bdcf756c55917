using System;
using System.Collections.Generic;

namespace Townsfolk
{
    /// <summary>An object that the service sent. The indexer reaches fields that have no property.</summary>
    public class Fields
    {
        internal readonly Dictionary<string, object> Raw;

        internal Fields(object json)
        {
            Raw = (json as Fields)?.Raw ?? json as Dictionary<string, object> ?? new Dictionary<string, object>();
        }

        /// <summary>A string, bool, long, double, List of object, Dictionary of object, or null.</summary>
        public object this[string name] => Raw.TryGetValue(name, out object value) ? value : null;

        /// <summary>As JSON.</summary>
        public override string ToString() => Json.Write(Raw);

        internal string TextOf(string name) => this[name] as string ?? "";

        internal int NumberOf(string name) => (int)Number(this[name]);

        internal static double Number(object value) => value as long? ?? value as double? ?? 0;

        internal IReadOnlyList<T> ListOf<T>(string name, Converter<object, T> make) =>
            (this[name] as List<object> ?? new List<object>()).ConvertAll(make);
    }

    public sealed class Reply : Fields
    {
        internal Reply(object json) : base(json) { }

        public string Text => TextOf("text");

        /// <summary>Every fact that the text states or rests on, the asked-for one first.</summary>
        public IReadOnlyList<Fact> Facts => ListOf("facts", each => new Fact(each));

        public IReadOnlyList<Direction> Directions => ListOf("directions", each => new Direction(each));

        /// <summary>If the NPC has asked back, what the player may say to pick.</summary>
        public IReadOnlyList<Choice> Choices => ListOf("choices", each => new Choice(each));

        /// <summary>For your game to apply, all or none.</summary>
        public IReadOnlyList<Effect> Effects => ListOf("effects", each => new Effect(each));
    }

    public sealed class Fact : Fields
    {
        internal Fact(object json) : base(json) { }

        public string Subject => TextOf("subject");
        public string Predicate => TextOf("predicate");
    }

    public sealed class Choice : Fields
    {
        internal Choice(object json) : base(json) { }

        /// <summary>Ask this to pick it.</summary>
        public string Text => TextOf("text");
    }

    /// <summary>The way to something from where the player stands.</summary>
    public sealed class Direction : Fields
    {
        internal Direction(object json) : base(json) { }

        public string Name => TextOf("name");
        public int Metres => NumberOf("metres");

        /// <summary>A compass point in English, or null for what is right here.</summary>
        public string Bearing => this["bearing"] as string;

        /// <summary>The same, clockwise from north.</summary>
        public int? Degrees => Bearing == null ? (int?)null : NumberOf("degrees");

        public Point At
        {
            get
            {
                var at = ListOf("at", Number);
                return new Point(at[0], at[1]);
            }
        }
    }

    /// <summary>Its type says which properties it has. Pass over a type that you do not know.</summary>
    public sealed class Effect : Fields
    {
        internal Effect(object json) : base(json) { }

        public string Type => TextOf("type");

        // give, take and duel
        public string Good => TextOf("good");
        public int Count => NumberOf("count");

        // set and set_world_flag. An empty value clears the flag.
        public string Flag => TextOf("flag");
        public string Value => TextOf("value");

        // add
        public string Counter => TextOf("counter");
        public int Amount => NumberOf("amount");

        // rumour, which has a Text too
        public string Source => TextOf("source");
        public string Rumour => TextOf("rumour");

        // end
        public string Ending => TextOf("ending");
        public string Title => TextOf("title");
        public string Text => TextOf("text");
        public bool IsFinal => true.Equals(this["final"]);
    }
}
