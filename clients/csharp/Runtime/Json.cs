using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Townsfolk
{
    /// <summary>
    /// JSON as dictionaries and lists. Unity has no System.Text.Json, and its JsonUtility has no
    /// dictionaries. Nothing here uses reflection, so IL2CPP may strip what it likes.
    /// </summary>
    sealed class Json
    {
        const int Deepest = 64;
        static readonly CultureInfo Plain = CultureInfo.InvariantCulture;

        readonly string source;
        int at;

        Json(string source) { this.source = source; }

        /// <summary>Null if the text is anything but a JSON object.</summary>
        public static Dictionary<string, object> ObjectIn(string text)
        {
            var reader = new Json(text ?? "");
            try
            {
                var value = reader.Value(0) as Dictionary<string, object>;
                reader.SkipSpace();
                return reader.at == reader.source.Length ? value : null;
            }
            catch (Exception error) when (error is FormatException || error is OverflowException)
            {
                return null;
            }
        }

        public static string Write(object value)
        {
            if (value == null) return "null";
            if (value is string) return Quoted((string)value);
            if (value is bool) return (bool)value ? "true" : "false";
            if (value is Fields) return Write(((Fields)value).Raw);
            if (value is Point) return Write(new[] { ((Point)value).East, ((Point)value).North });
            // The service reads NaN and Infinity, and names the field that has one.
            if (value is double || value is float) return ((IFormattable)value).ToString("R", Plain);
            if (value is decimal || (value.GetType().IsPrimitive && !(value is char)))
                return Convert.ToString(value, Plain);

            var parts = new List<string>();
            if (value is IDictionary)
            {
                foreach (DictionaryEntry entry in (IDictionary)value)
                    parts.Add(Quoted(entry.Key.ToString()) + ":" + Write(entry.Value));
                return "{" + string.Join(",", parts) + "}";
            }
            if (!(value is IEnumerable))
                throw new ArgumentException($"A {value.GetType().Name} cannot be sent as JSON.");
            foreach (var item in (IEnumerable)value) parts.Add(Write(item));
            return "[" + string.Join(",", parts) + "]";
        }

        static string Quoted(string text)
        {
            var quoted = new StringBuilder("\"");
            foreach (var letter in text)
            {
                if (letter == '"' || letter == '\\') quoted.Append('\\').Append(letter);
                else if (letter < ' ') quoted.Append("\\u").Append(((int)letter).ToString("x4"));
                else quoted.Append(letter);
            }
            return quoted.Append('"').ToString();
        }

        object Value(int depth)
        {
            if (depth > Deepest) throw new FormatException();
            if (Took("\"")) return RestOfString();
            if (Took("true")) return true;
            if (Took("false")) return false;
            if (Took("null")) return null;
            if (Took("["))
            {
                var items = new List<object>();
                while (HasMore("]", items.Count == 0)) items.Add(Value(depth + 1));
                return items;
            }
            if (!Took("{")) return Number();
            var fields = new Dictionary<string, object>();
            while (HasMore("}", fields.Count == 0))
            {
                Expect("\"");
                var name = RestOfString();
                Expect(":");
                fields[name] = Value(depth + 1);
            }
            return fields;
        }

        bool HasMore(string end, bool isFirst)
        {
            if (Took(end)) return false;
            if (!isFirst) Expect(",");
            return true;
        }

        object Number()
        {
            var start = at;
            while (at < source.Length && "+-.0123456789eE".IndexOf(source[at]) >= 0) at++;
            var digits = source.Substring(start, at - start);
            if (long.TryParse(digits, NumberStyles.AllowLeadingSign, Plain, out long whole)) return whole;
            return double.Parse(digits, NumberStyles.Float, Plain);
        }

        string RestOfString()
        {
            var text = new StringBuilder();
            for (var letter = Next(); letter != '"'; letter = Next())
                text.Append(letter == '\\' ? Escaped() : letter);
            return text.ToString();
        }

        char Escaped()
        {
            var letter = Next();
            if (letter == 'u')
            {
                var digits = new string(new[] { Next(), Next(), Next(), Next() });
                return (char)int.Parse(digits, NumberStyles.AllowHexSpecifier, Plain);
            }
            var known = "\"\\/bfnrt".IndexOf(letter);
            if (known < 0) throw new FormatException();
            return "\"\\/\b\f\n\r\t"[known];
        }

        char Next()
        {
            if (at == source.Length) throw new FormatException();
            return source[at++];
        }

        void Expect(string mark)
        {
            if (!Took(mark)) throw new FormatException();
        }

        bool Took(string mark)
        {
            SkipSpace();
            if (string.CompareOrdinal(source, at, mark, 0, mark.Length) != 0) return false;
            at += mark.Length;
            return true;
        }

        void SkipSpace()
        {
            while (at < source.Length && char.IsWhiteSpace(source[at])) at++;
        }
    }
}
