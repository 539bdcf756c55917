using System;

namespace Townsfolk
{
    /// <summary>Why a line has no reply. The message is for a programmer, and not for a player.</summary>
    public sealed class TownsfolkException : Exception
    {
        internal TownsfolkException(string code, string message, string param = null, int status = 0)
            : base(message)
        {
            Code = code;
            Param = param;
            Status = status;
        }

        /// <summary>One of the service's, or busy, cancelled, timeout, unreachable or bad_response.</summary>
        public string Code { get; }

        /// <summary>The field at fault, such as <c>goods.coin</c>, or null.</summary>
        public string Param { get; }

        /// <summary>The HTTP status, or 0.</summary>
        public int Status { get; }

        /// <summary>The memory, if the service refused it. The conversation has let it go.</summary>
        public string RefusedMemory { get; internal set; }
    }
}
